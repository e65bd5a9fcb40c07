<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import { describeChoice } from '#shared/tennis/words'
import { useAnswer } from '../../../services/bridge'
import { briefs, percent } from '../../../ui/format'
import { mistakeToTell, WORTH_TELLING } from '../review/mistakes'
import StoryLine from './StoryLine.vue'

/** The one line of an end card that takes a search, and so comes after the rest. */
const props = defineProps<{ view: ViewOf<'tennis'> }>()

const { answer: review } = useAnswer(
  'tennisReview',
  () => ({ game: props.view.id, quietly: true }),
  { settled: true },
)
const names = computed(() => briefs(props.view.seats.map(({ name }) => name)))
const worst = computed(() => review.value && mistakeToTell(props.view, review.value))
</script>

<template>
  <StoryLine
    icon="bulb"
    class="costliest"
    :replay="worst && `/replay/${view.id}?move=${worst.entry}`"
  >
    <template v-if="worst"
      >{{ names[worst.seat] }}'s costliest choice, <b>{{ describeChoice(worst.played, names) }}</b>,
      gave up {{ review?.exact ? 'a' : 'an estimated' }} {{ percent(worst.cost, 1) }} chance of
      winning. Better was <b>{{ describeChoice(worst.better, names) }}</b>.</template
    >
    <template v-else-if="review"
      >The coach found no choice of yours that gave up even a {{ percent(WORTH_TELLING) }} chance of
      winning.</template
    >
    <span v-else class="soft">The coach is going over your choices…</span>
  </StoryLine>
</template>

<style scoped>
/* Room for the answer, so that nothing moves when it comes. */
.costliest {
  min-height: 2.4em;
}
</style>
