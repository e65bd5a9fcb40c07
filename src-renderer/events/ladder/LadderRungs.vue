<script setup lang="ts">
import type { LadderView, RungView } from '#shared/events/ladder'
import AppBadge from '../../ui/AppBadge.vue'
import AppButton from '../../ui/AppButton.vue'
import type { MenuItem } from '../../ui/menu'
import RankMedal from '../../ui/RankMedal.vue'
import { useSharedTable } from '../../ui/sheets'
import type { Column } from '../../ui/table'
import EntrantMenu from '../changes/EntrantMenu.vue'
import ChallengeDialog from './ChallengeDialog.vue'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'
import LeaveDialog from './LeaveDialog.vue'

const props = defineProps<{ ladder: LadderView }>()

const { entrant: entrantOf, nameOf, ask, actAtOnce } = useEvent()
const COLUMNS: Column<RungView>[] = [
  { key: 'rung', name: 'Rung', value: ({ rung }) => rung },
  { key: 'name', name: 'Entrant', value: ({ entrant }) => nameOf(entrant) },
  { key: 'won', name: 'Won', value: ({ won }) => won },
  { key: 'lost', name: 'Lost', value: ({ lost }) => lost },
  { key: 'away', name: 'Away', value: ({ away }) => (away ? 'Away' : null) },
]
useSharedTable(() => ({ title: 'The ladder', columns: COLUMNS, rows: props.ladder.rungs }))

function itemsFor(rung: RungView): (MenuItem | false)[] {
  const { entrant, away, challenge } = rung
  const retired = entrantOf(entrant).members.some(({ retired }) => retired)
  const playing = props.ladder.open.some(({ number, started }) => started && number === challenge)
  return [
    !retired &&
      !playing && {
        name: away ? 'Mark as back' : 'Mark as away',
        icon: away ? 'play' : 'pause',
        run: () => actAtOnce('markAway', { entrant, away: !away }),
      },
    { name: 'Leave the ladder', icon: 'flag', run: () => ask(LeaveDialog, { rung }) },
  ]
}
</script>

<template>
  <div>
    <TransitionGroup tag="ol" name="climb" aria-label="The ladder" @leave="(_, done) => done()">
      <li v-for="row in ladder.rungs" :key="row.entrant">
        <div class="plate card" :class="{ away: row.away }">
          <RankMedal :rank="row.rung" />
          <div class="who">
            <EntrantName :id="row.entrant" class="display" />
            <AppBadge v-if="row.away">Away</AppBadge>
          </div>
          <span class="record soft">Won {{ row.won }}, lost {{ row.lost }}</span>
          <template v-if="ladder.endedAt === null">
            <span class="challenge">
              <AppBadge v-if="row.challenge !== null" tone="brass"
                >In challenge {{ row.challenge }}</AppBadge
              >
              <AppButton
                v-else-if="row.targets.length > 0 && !row.away"
                icon="up"
                :label="`Challenge as ${nameOf(row.entrant)}`"
                small
                @click="ask(ChallengeDialog, { rung: row })"
                >Challenge</AppButton
              >
            </span>
            <EntrantMenu :id="row.entrant" :items="itemsFor(row)" />
          </template>
        </div>
      </li>
    </TransitionGroup>
  </div>
</template>

<style scoped>
ol {
  --wood: #b9824a;

  position: relative;
  padding: var(--space-3) 0;
}

/* The rails. */
ol::before,
ol::after {
  position: absolute;
  inset-block: 0;
  width: 1.2rem;
  border: var(--outline);
  border-radius: 0.6rem;
  background: var(--wood);
  box-shadow: inset -0.25rem 0 #96632f;
  content: '';
}

ol::after {
  right: 0;
}

li {
  position: relative;
  margin: 0 1.05rem;
  padding: 0.4rem 1.1rem;
}

/* The rung that a name is nailed to. */
li::before {
  position: absolute;
  inset: calc(50% - 0.5rem) 0;
  border: var(--outline);
  background: var(--wood);
  content: '';
}

.plate {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 0 var(--space-2);
  padding: 0.35rem var(--space-3);
  border-radius: var(--radius);
}

.away {
  border-style: dashed;
  background: var(--ground);
}

.who {
  display: flex;
  /* Where there is no room for a name beside them, the record and the buttons go below. */
  flex: 1 1 9rem;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
}

.record {
  flex: none;
  font-weight: 800;
}

/* Every plate keeps room for the button, so that the records stand in a column. */
.challenge {
  flex: none;
  min-width: 7em;
  text-align: right;
}

.display {
  font-size: calc(1.15 * var(--size-l));
}

.climb-move {
  transition: transform calc(0.6s * var(--pace));
}
</style>
