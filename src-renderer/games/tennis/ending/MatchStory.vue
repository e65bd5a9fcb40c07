<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import TrophyMedal from '../../../trophies/TrophyMedal.vue'
import { isAgainstComputer } from '../review/mistakes'
import CostliestChoice from './CostliestChoice.vue'
import LeadChart from './LeadChart.vue'
import { changesOf, momentsOf, nextTry } from './story'
import StoryLine from './StoryLine.vue'

/** A `brief` story leaves room for the slot, which comes first and says what is next. */
const props = defineProps<{ view: ViewOf<'tennis'>; brief?: boolean }>()

const lines = computed(() =>
  [...momentsOf(props.view), ...changesOf(props.view)].slice(0, props.brief ? 2 : undefined),
)
/** Long names make every sentence long. */
const wordy = computed(() => props.view.seats.some(({ name }) => name.length > 12))
const next = computed(() => nextTry(props.view))
/** A lesson is not kept, so it can be neither watched nor reviewed. */
const kept = computed(() => !props.view.lesson)
</script>

<template>
  <div class="story" :class="{ wordy }">
    <slot />
    <ul aria-label="The story of the match">
      <StoryLine
        v-for="({ icon, text, from }, index) in lines"
        :key="text"
        :class="{ 'lead display': index === 0 && !brief }"
        :icon
        :replay="kept && from !== undefined ? `/replay/${view.id}?move=${from}` : undefined"
        >{{ text }}</StoryLine
      >
      <CostliestChoice v-if="kept && isAgainstComputer(view)" :view />
    </ul>
    <LeadChart :view />
    <p v-if="next && !brief" class="next">
      <TrophyMedal :id="next.id" unearned />
      <span
        ><b>Next for {{ next.who }}: {{ next.name }}</b> · {{ next.text }}</span
      >
    </p>
  </div>
</template>

<style scoped>
.story,
ul {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}

.story {
  gap: var(--space-1);
}

ul {
  font-size: 1.05rem;
  font-weight: 700;
}

.lead {
  font-size: 1.55rem;
}

.next {
  --medal: 2.3rem;

  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
  border-radius: 1.5rem;
  background: var(--well);
  font-size: 0.95rem;
  line-height: 1.15;
}

@media (max-height: 560px) {
  ul {
    gap: var(--space-1);
  }

  .lead {
    font-size: 1.35rem;
  }
}

.wordy ul {
  gap: var(--space-1);
}

.wordy :is(ul, .next) {
  font-size: 0.85rem;
}

.wordy .lead {
  font-size: 1.1rem;
}
</style>
