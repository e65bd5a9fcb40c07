<script setup lang="ts">
import { computed } from 'vue'
import type { ListedEvent } from '#shared/events/event'
import { dayOf } from '#shared/days'
import ArtPicture from '../art/ArtPicture.vue'
import { useAnswer } from '../services/bridge'
import { date } from '../ui/format'
import PlayerFace from '../faces/PlayerFace.vue'
import PlayerName from '../faces/PlayerName.vue'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import AppPage from '../page/AppPage.vue'
import DataTable from '../ui/DataTable.vue'
import EmptyState from '../ui/EmptyState.vue'
import type { Column } from '../ui/table'
import { EVENT_ACTIONS } from './actions'
import { FORMAT_PARTS } from './formats'
import { kindLine } from './words'

const MOST_FACES = 8
const COLUMNS: Column<ListedEvent>[] = [
  { key: 'champion', name: 'Champion', value: ({ champions }) => champions.join(', '), wide: true },
  { key: 'event', name: 'Event', value: ({ name }) => name, wide: true },
  { key: 'kind', name: 'Kind', value: kindLine },
  { key: 'won', name: 'Won', value: ({ endedAt }) => dayOf(endedAt!), numeric: true },
]

const { answer: events } = useAnswer('events')
const running = computed(() => events.value?.filter(({ endedAt }) => endedAt === null) ?? [])
const ended = computed(() =>
  (events.value ?? [])
    .filter(({ endedAt }) => endedAt !== null)
    .sort((a, b) => b.endedAt! - a.endedAt!),
)
</script>

<template>
  <AppPage title="Events">
    <template #actions>
      <AppButton icon="moon" tone="quiet" to="/new/night">Games night</AppButton>
      <AppButton tone="primary" icon="plus" :action="EVENT_ACTIONS.create" to="/events/new"
        >New event</AppButton
      >
    </template>
    <template v-if="events">
      <ul v-if="running.length > 0" class="running" aria-label="Running events">
        <li v-for="event in running" :key="event.id">
          <RouterLink class="card" :to="`/events/${event.id}`">
            <span class="sign"><AppIcon :name="FORMAT_PARTS[event.kind].icon" /></span>
            <span>
              <span class="caption">{{ kindLine(event) }}</span>
              <b class="display">{{ event.name }}</b>
              <span class="soft">{{ event.summary }}</span>
              <span class="faces">
                <PlayerFace
                  v-for="(who, index) in event.people.slice(0, MOST_FACES)"
                  :key="index"
                  :who
                />
              </span>
            </span>
          </RouterLink>
        </li>
      </ul>
      <div v-else class="panel">
        <EmptyState
          icon="ladder"
          text="Nothing is running. A ladder lasts a season, and a tournament can fit a lunch break."
        >
          <AppButton to="/events/new?kind=ladder" icon="ladder">Start a ladder</AppButton>
          <AppButton to="/events/new?kind=single-elimination" icon="bracket"
            >Draw a tournament</AppButton
          >
        </EmptyState>
      </div>
      <DataTable title="Hall of fame" :columns="COLUMNS" :rows="ended">
        <template #champion="{ row }">
          <b v-if="row.champions.length > 0" class="champion">
            <ArtPicture name="trophy" /><PlayerName :who="row.winners" mood="cheering">{{
              row.champions.join(', ')
            }}</PlayerName>
          </b>
          <span v-else class="soft">Nobody</span>
        </template>
        <template #event="{ row }">
          <RouterLink :to="`/events/${row.id}`">{{ row.name }}</RouterLink>
        </template>
        <template #won="{ row }">{{ date(row.endedAt!) }}</template>
        <template #empty>
          <EmptyState
            icon="trophy"
            text="Win a tournament or a ladder's season to be named here."
          />
        </template>
      </DataTable>
    </template>
  </AppPage>
</template>

<style scoped>
.running {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(24rem, 1fr));
  gap: var(--space-4);
}

.card {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-3) var(--space-4);
  text-decoration: none;
}

.card:hover {
  background: #fff;
}

.card > :last-child {
  display: grid;
}

.display {
  font-size: var(--size-xl);
}

.faces {
  display: flex;
  gap: var(--space-1);
  margin-top: var(--space-2);
}

.sign {
  display: grid;
  flex: none;
  place-content: center;
  width: 3.6rem;
  height: 3.6rem;
  border: var(--outline);
  border-radius: var(--radius);
  background: var(--brass);
  font-size: 1.9rem;
}

.champion {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: var(--size-l);
}

.champion picture {
  flex: none;
  width: 1.9rem;
}
</style>
