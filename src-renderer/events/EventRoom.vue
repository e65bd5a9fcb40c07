<script setup lang="ts">
import { computed, ref, toRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { EventView } from '#shared/events/event'
import { call } from '../app/bridge'
import { useHeroes } from '../games/hero-run/heroes'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../ui/AppPage.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import ChampionStage from './ChampionStage.vue'
import ChangeDialog from './ChangeDialog.vue'
import { provideEvent } from './context'
import FixtureDialog from './FixtureDialog.vue'
import JoinDialog from './JoinDialog.vue'
import LadderRoom from './LadderRoom.vue'
import ResultsTable from './ResultsTable.vue'
import TournamentRoom from './TournamentRoom.vue'
import { termsLine } from './words'

const props = defineProps<{ view: EventView; reload: () => Promise<void> }>()

const router = useRouter()
const { heroName } = useHeroes()
const { chosen, fixtures, nameOf } = provideEvent(toRef(props, 'view'), props.reload)
const dialog = ref<'join' | 'end' | 'delete' | null>(null)
const fixture = computed(() => fixtures.value.get(chosen.value ?? -1))
const leader = computed(() => ('ladder' in props.view ? props.view.ladder.rungs[0] : undefined))

/** The control that made a change has often gone with it, and the focus must not go too. */
function keepFocus(): void {
  if (document.activeElement !== document.body) return
  const next = document.querySelector<HTMLElement>('[data-next]') ?? document.querySelector('h1')
  next?.focus({ preventScroll: true })
}

watch(
  () => props.view,
  () => {
    if (!fixture.value) chosen.value = null
    requestAnimationFrame(keepFocus)
  },
)

async function remove(): Promise<void> {
  dialog.value = null
  if ((await call('deleteEvent', { event: props.view.id })).ok) await router.replace('/events')
}
</script>

<template>
  <AppPage :title="view.name" :lead="termsLine(view, heroName)">
    <template #actions>
      <template v-if="'ladder' in view && view.endedAt === null">
        <AppButton icon="plus" shortcut="J" @click="dialog = 'join'">Join</AppButton>
        <AppButton icon="flag" shortcut="E" tone="quiet" @click="dialog = 'end'"
          >End the season</AppButton
        >
      </template>
      <AppButton
        v-if="view.canDelete"
        icon="bin"
        label="Delete this event"
        tone="quiet"
        @click="dialog = 'delete'"
      />
    </template>
    <ChampionStage v-if="view.endedAt !== null" :key="view.champions.join()" />
    <LadderRoom v-if="'ladder' in view" :ladder="view.ladder" @join="dialog = 'join'" />
    <TournamentRoom v-else :tournament="view.tournament" />
    <ResultsTable />

    <FixtureDialog v-if="fixture" :key="fixture.fixture" :fixture @close="chosen = null" />
    <JoinDialog v-if="dialog === 'join'" @close="dialog = null" />
    <ChangeDialog
      v-if="dialog === 'end'"
      title="End the season?"
      action="End it"
      name="endSeason"
      :input="{}"
      @close="dialog = null"
    >
      {{ leader ? `${nameOf(leader.entrant)} will be champion.` : 'There will be no champion.' }}
      Open challenges are cancelled, and the ladder cannot be reopened.
    </ChangeDialog>
    <ConfirmDialog
      v-if="dialog === 'delete'"
      title="Delete this event?"
      action="Delete"
      danger
      @close="dialog = null"
      @confirm="remove"
    >
      <p>It has no results yet. Any game under way in it is dropped.</p>
    </ConfirmDialog>
  </AppPage>
</template>
