<script setup lang="ts">
import { toRef, watch } from 'vue'
import type { EventView } from '#shared/events/event'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import { EVENT_ACTIONS } from './actions'
import ChampionStage from './ChampionStage.vue'
import EventMenu from './changes/EventMenu.vue'
import JoinDialog from './changes/JoinDialog.vue'
import { provideEvent } from './context'
import FixtureDialog from './results/FixtureDialog.vue'
import { FORMAT_PARTS } from './formats'
import ResultsTable from './results/ResultsTable.vue'
import { termsLine } from './words'

const props = defineProps<{ view: EventView; reload: () => Promise<void> }>()
const round = defineModel<number>('round')

const { chosen, dialog, ask, actAtOnce } = provideEvent(toRef(props, 'view'), props.reload, round)
const { page, room, tools } = FORMAT_PARTS[props.view.kind]

/** The control that made a change has often gone with it, and the focus must not go too. */
function keepFocus(): void {
  if (document.activeElement !== document.body) return
  const next = document.querySelector<HTMLElement>('[data-next]') ?? document.querySelector('h1')
  next?.focus({ preventScroll: true })
}

watch([() => props.view, chosen, dialog], () => requestAnimationFrame(keepFocus))
</script>

<template>
  <component :is="page" v-if="page" />
  <AppPage v-else :title="view.name" :lead="termsLine(view)">
    <template #actions>
      <template v-if="view.endedAt === null">
        <AppButton
          v-if="view.noJoining === null"
          icon="plus"
          :action="EVENT_ACTIONS.join"
          tone="quiet"
          @click="ask(JoinDialog)"
          >Join</AppButton
        >
        <component :is="tools" v-if="tools" :view />
      </template>
      <AppButton
        v-if="view.canReopen"
        icon="undo"
        :action="EVENT_ACTIONS.reopen"
        tone="quiet"
        @click="actAtOnce('reopenEvent', {})"
        >Reopen</AppButton
      >
      <EventMenu />
    </template>
    <ChampionStage v-if="view.endedAt !== null" :key="view.champions.join()" />
    <component :is="room" :view />
    <ResultsTable />
  </AppPage>

  <FixtureDialog v-if="chosen !== null" :id="chosen" :key="chosen" @close="chosen = null" />
  <component :is="dialog.is" v-if="dialog" v-bind="dialog.props" @close="dialog = null" />
</template>
