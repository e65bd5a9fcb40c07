<script setup lang="ts">
import { computed } from 'vue'
import type { Change, OfferView } from '#shared/hero-run/types'
import AppIcon from '../../../ui/AppIcon.vue'
import ColourMark from '../pieces/ColourMark.vue'
import PipDie from '../pieces/PipDie.vue'
import { rewardName } from '../words'

/** The face of a card that offers dice, space or health. */
const props = defineProps<{ offer: OfferView }>()

const MEASURES: Record<Change['of'], string> = {
  dice: 'Each round',
  storage: 'Storage',
  health: 'Health',
}

const dice = computed(() => {
  const { reward } = props.offer
  return reward.kind === 'dice'
    ? reward.colours
    : reward.kind === 'black'
      ? ([reward.kind] as const)
      : []
})
</script>

<template>
  <span class="art" aria-hidden="true">
    <PipDie
      v-for="(colour, n) in dice"
      :key="n"
      :face="{ colour, value: 5 - 2 * n }"
      :style="{ rotate: n ? '9deg' : '-8deg' }"
    />
    <span v-if="offer.reward.kind === 'space'" class="space"
      ><ColourMark :colour="offer.reward.colour"
    /></span>
    <AppIcon v-if="offer.reward.kind === 'health'" class="heart" name="heart" filled />
  </span>
  <b class="display">{{ rewardName(offer) }}</b>
  <span>
    <span v-for="(change, n) in offer.changes" :key="n" class="change">
      <ColourMark v-if="change.colour" :colour="change.colour" /> {{ MEASURES[change.of] }}
      {{ change.before }} <span class="unseen">to</span><AppIcon class="arrow" name="arrow" /><b>{{
        change.after
      }}</b>
    </span>
    <small v-if="offer.partly" class="bad">Only part of this fits</small>
  </span>
</template>

<style scoped>
.art {
  display: flex;
  justify-content: center;
  gap: var(--space-2);
}

.space {
  display: grid;
  place-content: center;
  width: var(--die);
  height: var(--die);
  border: 0.2rem dashed var(--ink);
  border-radius: 22%;
  font-size: 1.6rem;
}

.art .heart {
  width: var(--die);
  height: var(--die);
  fill: #e8483a;
  stroke-width: 1.3;
}

.display {
  font-size: 1.2rem;
}

.change,
small {
  display: block;
  font-weight: 800;
}

.arrow {
  margin-right: 0.25em;
}
</style>
