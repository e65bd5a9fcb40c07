<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue'
import { RATED_MODES, type Profile } from '#shared/club'
import { MODE_NAMES } from '#shared/games'
import { attempt, useAnswer } from '../app/bridge'
import { date } from '../app/format'
import FaceButton from '../faces/FaceButton.vue'
import { useSettings } from '../settings/store'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../ui/AppPage.vue'
import DataTable from '../ui/DataTable.vue'
import LineChart from '../ui/LineChart.vue'
import type { Column } from '../ui/table'
import { CLUB_ACTIONS } from './actions'
import MergeDialog from './MergeDialog.vue'
import NameDialog from './NameDialog.vue'
import PlayerTables from './PlayerTables.vue'
import RetireButton from './RetireButton.vue'

const props = defineProps<{ id: number }>()

const { answer: profile, reload } = useAnswer('profile', () => ({ player: props.id }))
const open = ref<'rename' | 'merge' | null>(null)

// A run alone is neither won nor lost.
const RECORD: Column<Profile['records'][number]>[] = [
  { key: 'mode', name: 'Game', value: ({ mode }) => MODE_NAMES[mode], wide: true },
  { key: 'played', name: 'Played', value: ({ played }) => played, numeric: true },
  {
    key: 'won',
    name: 'Won',
    value: ({ mode, won }) => (mode === 'run' ? null : won),
    numeric: true,
  },
  {
    key: 'lost',
    name: 'Lost',
    value: ({ mode, lost }) => (mode === 'run' ? null : lost),
    numeric: true,
  },
]

const ratings = computed(() =>
  RATED_MODES.map((mode) => ({
    name: MODE_NAMES[mode],
    history: profile.value?.ratings[mode] ?? [],
  })).filter(({ history }) => history.length > 0),
)

// Renaming, merging and retiring each change who set-up offers.
onBeforeUnmount(useSettings().load)

async function close(): Promise<void> {
  await reload()
  open.value = null
}
</script>

<template>
  <AppPage
    v-if="profile"
    :key="profile.id"
    :title="profile.name"
    :lead="
      profile.retired
        ? 'Retired: off the leaderboards and out of set-up, with every game kept.'
        : undefined
    "
  >
    <template #art
      ><FaceButton class="portrait" :who="profile" :action="CLUB_ACTIONS.face"
    /></template>
    <template #actions>
      <AppButton icon="clock" :action="CLUB_ACTIONS.games" :to="`/history?player=${id}`"
        >Games</AppButton
      >
      <AppButton icon="book" :action="CLUB_ACTIONS.collection" :to="`/players/${id}/collection`"
        >Collection</AppButton
      >
      <AppButton icon="pencil" :action="CLUB_ACTIONS.rename" tone="quiet" @click="open = 'rename'"
        >Rename</AppButton
      >
      <AppButton icon="people" :action="CLUB_ACTIONS.merge" tone="quiet" @click="open = 'merge'"
        >Merge</AppButton
      >
      <RetireButton :player="profile" />
    </template>
    <div class="columns">
      <DataTable title="Record" :columns="RECORD" :rows="profile.records">
        <template #empty
          ><p class="soft">
            Appears after their first game. <RouterLink to="/">Play one</RouterLink>.
          </p></template
        >
      </DataTable>
      <section class="panel stack">
        <h2>Rating</h2>
        <p v-if="ratings.length === 0" class="soft">
          Appears after a rated match of <RouterLink to="/new/tennis">D20 Tennis</RouterLink>.
        </p>
        <div v-for="{ name, history } in ratings" :key="name" class="rating">
          <p>
            <span class="caption">{{ name }}</span>
            <b class="display">{{ Math.round(history.at(-1)!.rating) }}</b>
          </p>
          <LineChart
            :label="`${name} rating, match by match`"
            :series="[{ name, points: history.map(({ rating }, match) => [match, rating]) }]"
            :x-text="(match) => date(history[match]!.at)"
            :y-text="String"
          />
        </div>
      </section>
      <PlayerTables :profile />
    </div>
    <NameDialog
      v-if="open === 'rename'"
      title="Rename"
      :initial="profile.name"
      :save="(name) => attempt('renamePlayer', { player: id, name })"
      @close="close"
    />
    <MergeDialog v-if="open === 'merge'" :player="profile" @close="close" />
  </AppPage>
</template>

<style scoped>
.portrait {
  --face: 6rem;
}

.columns {
  align-items: stretch;
}

.rating {
  --chart-height: 7rem;

  display: grid;
  grid-template-columns: 5.5rem 1fr;
}

.rating b {
  display: block;
  font-size: var(--size-xl);
}
</style>
