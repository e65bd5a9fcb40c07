<script setup lang="ts">
import { toRef } from 'vue'
import type { EventView } from '#shared/events/event'
import { provideEvent } from '../context'
import FixtureDialog from '../FixtureDialog.vue'
import NightScreen from './NightScreen.vue'

const props = defineProps<{ view: EventView; reload: () => Promise<void> }>()

const { chosen } = provideEvent(toRef(props, 'view'), props.reload)
</script>

<template>
  <NightScreen />
  <FixtureDialog v-if="chosen !== null" :id="chosen" :key="chosen" @close="chosen = null" />
</template>
