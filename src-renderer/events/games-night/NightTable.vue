<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { NightRow } from '#shared/events/games-night'
import { scoreText } from '#shared/events/words'
import { percent, signed } from '../../ui/format'
import PlayerFace from '../../faces/PlayerFace.vue'
import AppBadge from '../../ui/AppBadge.vue'
import AppMenu from '../../ui/AppMenu.vue'
import FitName from '../../ui/FitName.vue'
import type { MenuItem } from '../../ui/menu'
import RankMedal from '../../ui/RankMedal.vue'
import { useSharedTable } from '../../ui/sheets'
import ChangeDialog from '../changes/ChangeDialog.vue'
import { useNight } from './context'
import LatestResults from './LatestResults.vue'

/** With more people than this, the table needs the whole panel. */
const MOST_WITH_RESULTS = 7
const MARGINS = { points: 'Points', games: 'Games' }
const PRESENCES = { here: '', away: 'Break', gone: 'Gone' }

const { view, night, person, nameOf, actAtOnce } = useNight()
const running = computed(() => view.value.endedAt === null)
const line = computed(() => night.value.table.findIndex(({ belowLine }) => belowLine))
const leaving = shallowRef<number | null>(null)

useSharedTable<NightRow>(() => ({
  title: 'The table',
  rows: night.value.table,
  columns: [
    {
      key: 'place',
      name: 'Place',
      value: (row) => (row.belowLine ? null : row.place),
      numeric: true,
    },
    { key: 'name', name: 'Player', value: ({ entrant }) => nameOf(entrant) },
    { key: 'played', name: 'Played', value: ({ played }) => played, numeric: true },
    { key: 'won', name: 'Won', value: ({ won }) => won, numeric: true },
    { key: 'share', name: 'Won %', value: ({ share }) => Math.round(100 * share), numeric: true },
    {
      key: 'margin',
      name: `${MARGINS[night.value.marginIn]} a match`,
      value: ({ margin }) => Number(margin.toFixed(2)),
      numeric: true,
    },
    { key: 'finish', name: 'Finish', value: finishOf },
  ],
}))

/** The table leaves out the final, so its top row need not be the winner. */
function finishOf({ entrant }: NightRow): string | null {
  const { final } = night.value
  if (entrant === final?.loser) return 'Lost the final'
  if (!view.value.champions.includes(entrant)) return null
  if (final) return `Won the final ${scoreText(final.result)}`.trim()
  return view.value.champions.length > 1 ? 'Shared the night' : 'Won the night'
}

const moodOf = ({ wonLast }: NightRow) => (wonLast ? 'cheering' : 'calm')

function itemsFor({ entrant, presence }: NightRow): MenuItem[] {
  if (presence === 'gone') {
    const members = [{ kind: 'player' as const, name: nameOf(entrant) }]
    return [{ name: 'Back again', icon: 'plus', run: () => actAtOnce('joinEvent', { members }) }]
  }
  const away = presence === 'here'
  const playing = night.value.matches.some(
    ({ begun, sides }) => begun && sides.flat().includes(entrant),
  )
  return [
    {
      name: away ? 'Take a break' : 'Back from the break',
      icon: away ? 'pause' : 'play',
      run: () => actAtOnce('markAway', { entrant, away }),
    },
    {
      name: 'Go home',
      icon: 'moon',
      run: () => (playing ? (leaving.value = entrant) : actAtOnce('withdrawEntrant', { entrant })),
    },
  ]
}
</script>

<template>
  <section class="standings panel" aria-label="Standings">
    <table aria-label="The table" :style="{ '--people': night.table.length }">
      <thead>
        <tr class="caption">
          <th scope="col" class="place"><span class="unseen">Place</span></th>
          <th scope="col" class="who">Player</th>
          <th scope="col">Won</th>
          <th scope="col">Share</th>
          <th scope="col">{{ MARGINS[night.marginIn] }}</th>
          <th v-if="running" scope="col"><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(row, index) in night.table"
          :key="row.entrant"
          :class="{ line: index === line, out: running && row.presence !== 'here' }"
        >
          <td class="place">
            <RankMedal v-if="row.played > 0 && !row.belowLine" :rank="row.place" />
            <span v-else-if="row.belowLine" class="unseen">Below the line</span>
          </td>
          <th scope="row" class="who">
            <div>
              <PlayerFace :who="person(row.entrant)" :mood="moodOf(row)" />
              <b class="display"><FitName :name="nameOf(row.entrant)" /></b>
              <AppBadge v-if="running && row.presence !== 'here'">{{
                person(row.entrant).retired ? 'Retired' : PRESENCES[row.presence]
              }}</AppBadge>
            </div>
          </th>
          <td class="figure">{{ row.won }} of {{ row.played }}</td>
          <td class="display">{{ row.played > 0 ? percent(row.share) : '–' }}</td>
          <td class="figure">{{ row.played > 0 ? signed(row.margin, 1) : '–' }}</td>
          <td v-if="running" class="menu">
            <AppMenu
              v-if="!person(row.entrant).retired"
              :items="itemsFor(row)"
              :label="`Actions for ${nameOf(row.entrant)}`"
              small
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p class="note soft">
      {{ MARGINS[night.marginIn] }}: won less lost, a match.
      <span v-if="line !== -1">Below the line: too few matches to win.</span>
    </p>
    <LatestResults v-if="night.table.length <= MOST_WITH_RESULTS" />
    <ChangeDialog
      v-if="leaving !== null"
      :title="`${nameOf(leaving)} is on court`"
      action="Go home"
      name="withdrawEntrant"
      :input="{ entrant: leaving }"
      @close="leaving = null"
    >
      Going home now retires their side from the match. To finish it first, take a break instead.
    </ChangeDialog>
  </section>
</template>

<style scoped>
.standings {
  display: flex;
  flex-direction: column;
  padding: var(--space-2) var(--space-3);
  container-type: size;
}

table {
  /* The rows share the panel, less the heading and the note. */
  --row: min(clamp(3.3rem, 12rem / var(--people), 4rem), (100cqh - 2.6rem) / var(--people));
  --face: calc(var(--row) * 0.82);

  flex: none;
  width: 100%;
  border-collapse: collapse;
  font-size: min(1.45rem, 4.6cqw, var(--row) * 0.62);
}

thead tr {
  height: 1.3rem;
  font-size: 0.75rem;
}

tbody tr {
  height: var(--row);
  border-top: 1px solid var(--line);
}

tbody .line {
  border-top: 2px dashed var(--trim);
}

thead th + th {
  padding-left: 0.8em;
}

th,
td {
  padding: 0 0 0 0.55em;
  line-height: 1.1;
  text-align: right;
  white-space: nowrap;
}

.place {
  padding: 0;
}

.place :deep(.rank) {
  display: grid;
  min-width: 1.35em;
  height: 1.35em;
}

.who {
  width: 100%;
  max-width: 0;
  text-align: left;
}

.who div {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

.who b {
  line-height: 1.3;
}

.who .badge {
  flex: none;
  padding-inline: 0.35em;
  font-size: 0.7rem;
}

.out .player-face {
  filter: grayscale(1);
  opacity: 0.6;
}

.figure {
  color: var(--text-soft);
  font-size: max(0.85em, 0.9rem);
  font-weight: 800;
}

.menu :deep(.button) {
  display: flex;
  min-height: min(2rem, var(--row) - 2px);
  padding-block: 0;
  border-color: transparent;
}

.note {
  font-size: 0.8rem;
  text-align: center;
}
</style>
