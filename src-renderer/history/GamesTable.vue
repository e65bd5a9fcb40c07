<script setup lang="ts">
import { MODE_NAMES, type GameInfo } from '#shared/games'
import { date, sortableMoment, timeOfDay } from '../ui/format'
import GameFaces from '../faces/GameFaces.vue'
import GameBadges from '../play/GameBadges.vue'
import { partsOf } from '../play/games'
import { badgesOf, headline } from '../play/words'
import AppButton from '../ui/AppButton.vue'
import DataTable from '../ui/DataTable.vue'
import type { Column } from '../ui/table'

/** `inFile` is for games that are not the club's. */
defineProps<{
  title: string
  games: readonly GameInfo[]
  inFile?: boolean
  allGames?: () => Promise<readonly GameInfo[]>
}>()

const COLUMNS: Column<GameInfo>[] = [
  {
    key: 'when',
    name: 'Ended',
    value: ({ endedAt }) => (endedAt === null ? null : sortableMoment(endedAt)),
  },
  { key: 'mode', name: 'Game', value: ({ mode }) => MODE_NAMES[mode] },
  { key: 'players', name: 'Players', value: headline, wide: true },
  { key: 'score', name: 'Score', value: ({ summary }) => summary },
  { key: 'notes', name: 'Notes', value: (game) => badgesOf(game).join(', '), sharedOnly: true },
  { key: 'actions', name: 'Actions', numeric: true },
]
</script>

<template>
  <DataTable :title :columns="COLUMNS" :rows="games" :all-rows="allGames">
    <template v-for="name in ['tools', 'empty', 'after']" #[name]><slot :name /></template>
    <template #when="{ row }">
      <span v-if="row.endedAt === null" class="soft">–</span>
      <span v-else class="soft when"
        >{{ date(row.endedAt) }}<br />{{ timeOfDay(row.endedAt) }}</span
      >
    </template>
    <template #mode="{ row }"
      ><span class="words">{{ MODE_NAMES[row.mode] }}</span></template
    >
    <template #players="{ row }"
      ><span class="who"
        ><GameFaces :game="row" /><span class="players">
          <component
            :is="partsOf(row).emblem"
            v-if="partsOf(row).emblem"
            :game="row"
            class="emblem" />
          <b v-if="inFile">{{ headline(row) }}</b>
          <RouterLink v-else :to="`/history/${row.id}`"
            ><b>{{ headline(row) }}</b></RouterLink
          ><GameBadges class="badges" :game="row" /></span></span
    ></template>
    <template #score="{ row }"
      ><span class="words score" :class="{ void: row.voided }">{{ row.summary }}</span></template
    >
    <template #actions="{ row }">
      <span v-if="row.sealed" class="soft">Not yet</span>
      <span v-else-if="row.typed" class="unseen">Nothing to replay</span>
      <AppButton
        v-else
        icon="play"
        :label="`Replay ${headline(row)}`"
        tone="quiet"
        small
        :to="inFile ? `/replay/file/${row.id}` : `/replay/${row.id}`"
        >Replay</AppButton
      >
    </template>
  </DataTable>
</template>

<style scoped>
.who {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.emblem {
  margin-right: var(--space-2);
}

.words {
  overflow-wrap: break-word;
  white-space: normal;
}

/* Room for a long surname, which is not to be broken. */
.players {
  min-width: 10.5em;
}

.when {
  display: block;
  line-height: 1.15;
}

.score {
  display: block;
  min-width: 6em;
  max-width: 11rem;
}

.badges {
  display: flex;
}

.void {
  text-decoration: line-through;
}
</style>
