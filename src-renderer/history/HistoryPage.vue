<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { HistoryFilter, HistoryPage } from '#shared/contract/history'
import { GAME_KINDS } from '#shared/games'
import { call, useAnswer } from '../services/bridge'
import AddResultButton from '../club/results/AddResultButton.vue'
import { partsOf } from '../play/games'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import EmptyState from '../ui/EmptyState.vue'
import PageTabs from '../ui/PageTabs.vue'
import { HISTORY_ACTIONS } from './actions'
import { useFiles } from './files'
import GamesTable from './GamesTable.vue'
import { usePages } from './pages'
import { HISTORY_TABS } from './tabs'

const KINDS = [
  { value: '', name: 'Both' },
  ...GAME_KINDS.map((kind) => ({ value: kind, name: partsOf({ kind }).name })),
]

const route = useRoute()
const router = useRouter()
const files = useFiles()
const { answer: players } = useAnswer('players')

// The filter lives in the address, so that it is still there on coming back from a replay.
const fromAddress = (name: string) =>
  computed({
    get: () => String(route.query[name] ?? ''),
    set: (value) => void router.replace({ query: { ...route.query, [name]: value || undefined } }),
  })

const [kind, player, from, to] = [
  fromAddress('kind'),
  fromAddress('player'),
  fromAddress('from'),
  fromAddress('to'),
]
/** A date field passes through years such as 0020 as it is typed. */
const whole = (day: string) =>
  day.length === 10 && day >= '1970' && day < '9999' ? day : undefined

const filter = computed<HistoryFilter>(() => ({
  kind: GAME_KINDS.find((each) => each === kind.value),
  player: Number(player.value) || undefined,
  from: whole(from.value),
  to: whole(to.value),
}))

const { answer: first } = useAnswer('history', () => filter.value)
const asPage = ({ games, more }: HistoryPage) => ({ rows: games, more })
const { shown, showMore, startAgain, allRows } = usePages(
  computed(() => first.value && asPage(first.value)),
  async (games) => {
    const next = await call('history', { ...filter.value, after: games.at(-1)?.id })
    return next.ok ? asPage(next.value) : { rows: [], more: false }
  },
)
watch(() => JSON.stringify(filter.value), startAgain)
</script>

<template>
  <AppPage title="History">
    <template #actions><PageTabs label="History" :tabs="HISTORY_TABS" /></template>
    <div class="row">
      <ChoiceGroup v-model="kind" label="Game" :options="KINDS" />
      <label class="field">
        <span class="caption">Player</span>
        <select v-model="player">
          <option value="">Everyone</option>
          <option v-for="{ id, name } in players" :key="id" :value="String(id)">{{ name }}</option>
        </select>
      </label>
      <label class="field"
        ><span class="caption">From</span><input v-model="from" type="date"
      /></label>
      <label class="field"><span class="caption">To</span><input v-model="to" type="date" /></label>
    </div>
    <GamesTable v-if="shown" title="Games" :games="shown.rows" :all-games="allRows">
      <template #tools>
        <AddResultButton />
        <AppButton
          icon="folder"
          :action="HISTORY_ACTIONS.open"
          tone="quiet"
          small
          @click="files.open()"
          >Open or import</AppButton
        >
        <AppButton
          icon="save"
          :action="HISTORY_ACTIONS.export"
          tone="quiet"
          small
          @click="files.exportGames()"
          >Export all</AppButton
        >
      </template>
      <template #empty>
        <EmptyState
          v-if="Object.values(filter).some(Boolean)"
          icon="clock"
          text="No finished game matches that."
        >
          <AppButton to="/history">Show every game</AppButton>
        </EmptyState>
        <EmptyState
          v-else
          icon="clock"
          text="Every finished game is kept here, to watch again. You can also drop a game file on this window."
        >
          <AppButton tone="primary" to="/">Play a game</AppButton>
        </EmptyState>
      </template>
      <template #after
        ><AppButton v-if="shown.more" tone="quiet" @click="showMore"
          >Show older games</AppButton
        ></template
      >
    </GamesTable>
  </AppPage>
</template>

<style scoped>
select {
  max-width: 14rem;
}
</style>
