<script setup lang="ts">
import { ref, toRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { EventView } from '#shared/events/event'
import { call } from '../app/bridge'
import { useHeroes } from '../games/hero-run/heroes'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../ui/AppPage.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import ChampionStage from './ChampionStage.vue'
import { provideEvent } from './context'
import FixtureDialog from './FixtureDialog.vue'
import { FORMAT_PARTS } from './formats'
import ResultsTable from './ResultsTable.vue'
import { termsLine } from './words'

const props = defineProps<{ view: EventView; reload: () => Promise<void> }>()

const router = useRouter()
const { heroName } = useHeroes()
const { chosen } = provideEvent(toRef(props, 'view'), props.reload)
const { room, tools } = FORMAT_PARTS[props.view.kind]
const deleting = ref(false)

/** The control that made a change has often gone with it, and the focus must not go too. */
function keepFocus(): void {
  if (document.activeElement !== document.body) return
  const next = document.querySelector<HTMLElement>('[data-next]') ?? document.querySelector('h1')
  next?.focus({ preventScroll: true })
}

watch([() => props.view, chosen], () => requestAnimationFrame(keepFocus))

async function remove(): Promise<void> {
  deleting.value = false
  if ((await call('deleteEvent', { event: props.view.id })).ok) await router.replace('/events')
}
</script>

<template>
  <AppPage :title="view.name" :lead="termsLine(view, heroName)">
    <template #actions>
      <component :is="tools" v-if="tools && view.endedAt === null" :view />
      <AppButton
        v-if="view.canDelete"
        icon="bin"
        label="Delete this event"
        tone="quiet"
        @click="deleting = true"
      />
    </template>
    <ChampionStage v-if="view.endedAt !== null" :key="view.champions.join()" />
    <component :is="room" :view />
    <ResultsTable />

    <FixtureDialog v-if="chosen !== null" :id="chosen" :key="chosen" @close="chosen = null" />
    <ConfirmDialog
      v-if="deleting"
      title="Delete this event?"
      action="Delete"
      danger
      @close="deleting = false"
      @confirm="remove"
    >
      <p>It has no results yet. Any game under way in it is dropped.</p>
    </ConfirmDialog>
  </AppPage>
</template>
