<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useRouter } from 'vue-router'
import { useFiles } from '../history/files'
import { useNotices } from './notices'
import NoticeBar from './NoticeBar.vue'

const router = useRouter()
const notices = useNotices()
const files = useFiles()

router.beforeEach(() => {
  if (notices.notice?.bad) notices.dismiss()
})

window.diceClub.onPush((push) => {
  if (push.type === 'progress') notices.showProgress(push.task, push.done)
  if (push.type === 'navigate') void router.push(push.to)
  if (push.type === 'command' && push.command === 'open') void files.open()
  if (push.type === 'command' && push.command === 'export') void files.exportGames()
})

useEventListener(window, 'dragover', (event) => event.preventDefault())
useEventListener(window, 'drop', (event) => {
  event.preventDefault()
  void files.drop([...(event.dataTransfer?.files ?? [])])
})
</script>

<template>
  <RouterView />
  <NoticeBar />
</template>
