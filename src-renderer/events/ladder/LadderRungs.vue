<script setup lang="ts">
import { computed, ref } from 'vue'
import type { LadderView, RungView } from '#shared/events/ladder'
import AppBadge from '../../ui/AppBadge.vue'
import AppButton from '../../ui/AppButton.vue'
import RankMedal from '../../ui/RankMedal.vue'
import { useSharedTable } from '../../ui/share/sheets'
import type { Column } from '../../ui/table'
import ChallengeDialog from './ChallengeDialog.vue'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'
import MemberDialog from './MemberDialog.vue'

const props = defineProps<{ ladder: LadderView }>()

const { nameOf } = useEvent()
const COLUMNS: Column<RungView>[] = [
  { key: 'rung', name: 'Rung', value: ({ rung }) => rung },
  { key: 'name', name: 'Entrant', value: ({ entrant }) => nameOf(entrant) },
  { key: 'won', name: 'Won', value: ({ won }) => won },
  { key: 'lost', name: 'Lost', value: ({ lost }) => lost },
  { key: 'away', name: 'Away', value: ({ away }) => (away ? 'Away' : null) },
]
useSharedTable(() => ({ title: 'The ladder', columns: COLUMNS, rows: props.ladder.rungs }))

const dialog = ref<{ name: 'challenge' | 'member'; entrant: number } | null>(null)
const chosen = computed(() =>
  props.ladder.rungs.find(({ entrant }) => entrant === dialog.value?.entrant),
)
</script>

<template>
  <div>
    <TransitionGroup tag="ol" name="climb" aria-label="The ladder" @leave="(_, done) => done()">
      <li
        v-for="{ rung, entrant, away, won, lost, challenge, targets } in ladder.rungs"
        :key="entrant"
      >
        <div class="plate card" :class="{ away }">
          <RankMedal :rank="rung" />
          <div class="who">
            <EntrantName :id="entrant" class="display" />
            <p class="soft">
              Won {{ won }}, lost {{ lost }}
              <AppBadge v-if="away">Away</AppBadge>
              <AppBadge v-if="challenge !== null" tone="brass"
                >In challenge {{ challenge }}</AppBadge
              >
            </p>
          </div>
          <template v-if="ladder.endedAt === null">
            <AppButton
              v-if="targets.length > 0 && challenge === null && !away"
              icon="up"
              :label="`Challenge as ${nameOf(entrant)}`"
              small
              @click="dialog = { name: 'challenge', entrant }"
              >Challenge</AppButton
            >
            <AppButton
              icon="menu"
              :label="`More for ${nameOf(entrant)}`"
              tone="quiet"
              small
              @click="dialog = { name: 'member', entrant }"
            />
          </template>
        </div>
      </li>
    </TransitionGroup>
    <component
      :is="dialog?.name === 'challenge' ? ChallengeDialog : MemberDialog"
      v-if="chosen"
      :rung="chosen"
      @close="dialog = null"
    />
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
  align-items: center;
  gap: var(--space-2);
  padding: 0.35rem var(--space-3);
  border-radius: var(--radius);
}

.away {
  border-style: dashed;
  background: var(--ground);
}

.who {
  flex: auto;
}

.display {
  font-size: calc(1.15 * var(--size-m));
}

.climb-move {
  transition: transform calc(0.6s * var(--pace));
}
</style>
