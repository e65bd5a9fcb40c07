<script setup lang="ts">
import { computed } from 'vue'
import type { Courtside } from '#shared/events/courtside'
import AppIcon from '../../../ui/AppIcon.vue'
import FitName from '../../../ui/FitName.vue'
import { namesOf, stakeText } from './words'

/** Which match of the night this is, what hangs on it, and who is on next. */
const props = defineProps<{ night: Courtside; title: string }>()

const next = computed(() => props.night.next?.map((side) => namesOf(props.night, side)).join(' v '))
</script>

<template>
  <section v-if="night.final" class="billing final display" aria-label="The night">
    <span class="end"><FitName :name="title" /></span>
    <AppIcon name="trophy" />
    <h2>The final</h2>
    <AppIcon name="trophy" />
    <span class="end">The winner takes the night</span>
  </section>
  <section v-else class="billing" aria-label="The night">
    <h2>{{ night.name }}</h2>
    <template v-for="(stake, side) in night.stakes" :key="side">
      <p v-if="stake" class="stake" :style="{ '--paint': `var(--seat-${side})` }">
        <FitName :name="stakeText(night, stake)" />
      </p>
    </template>
    <p v-if="next" class="next"><b>Next</b>{{ ' ' }}<FitName :name="next" /></p>
    <p v-else-if="night.last" class="next"><b>The last match</b></p>
  </section>
</template>

<style scoped>
.billing {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  height: 1.9rem;
  padding-inline: var(--space-4);
  background: var(--ink);
  color: var(--cream);
  font-size: 1.1rem;
  font-weight: 800;
  white-space: nowrap;
}

h2 {
  flex: none;
  color: var(--ball);
  font-size: 1.35rem;
}

.stake {
  padding-left: var(--space-2);
  border-left: 0.35rem solid var(--paint);
  line-height: 1.2;
}

.next {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  margin-left: auto;
}

b {
  flex: none;
  color: var(--brass);
}

.final {
  background: linear-gradient(90deg, var(--brass), #ffe58a, var(--brass));
  color: var(--ink);
}

.final h2 {
  color: inherit;
  font-size: 1.6rem;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.end {
  flex: 1;
}

.end:last-child {
  text-align: right;
}
</style>
