<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import { useRouter } from 'vue-router'
import { useBackups } from '../backups/store'
import { useFiles } from '../history/files'
import { firstFrameDrawn } from '../ui/first-frame'
import { useNotices } from '../ui/notices'
import NoticeBar from './NoticeBar.vue'
import PadInput from './pads/PadInput.vue'
import { aboutIsOpen } from '../settings/about'

const AboutDialog = defineAsyncComponent(() => import('../settings/AboutDialog.vue'))
const RestoreDialog = defineAsyncComponent(() => import('../backups/RestoreDialog.vue'))
const TroubleScreen = defineAsyncComponent(() => import('../backups/TroubleScreen.vue'))

const router = useRouter()
const notices = useNotices()
const files = useFiles()
const backups = useBackups()

router.beforeEach(() => {
  if (notices.notice?.bad) notices.dismiss()
})

useEventListener(window, 'dragover', (event) => event.preventDefault())
useEventListener(window, 'drop', (event) => {
  event.preventDefault()
  void files.drop([...(event.dataTransfer?.files ?? [])])
})
</script>

<template>
  <TroubleScreen v-if="backups.state.trouble" :trouble="backups.state.trouble" />
  <RouterView v-else :key="backups.edition" />
  <RestoreDialog v-if="backups.plan" :plan="backups.plan" />
  <AboutDialog v-if="aboutIsOpen" @close="aboutIsOpen = false" />
  <!-- Asking for pads makes the system list all of its devices. -->
  <PadInput v-if="firstFrameDrawn" />
  <NoticeBar />
</template>
