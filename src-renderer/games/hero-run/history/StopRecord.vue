<script setup lang="ts">
import { computed } from 'vue'
import type { ChoiceView, PlayedStop } from '#shared/hero-run/types'
import { count } from '#shared/words'
import ArtPicture from '../../../art/ArtPicture.vue'
import { stopPicture } from '../pieces/pictures'
import PipDie from '../pieces/PipDie.vue'

const props = defineProps<{ stop: PlayedStop }>()

const nameOf = ({ name, price }: ChoiceView) =>
  price === null ? name : `${name}, for ${count(price, 'point')}`
const left = computed(() =>
  props.stop.choices.filter(
    ({ minor, name }) => !minor && !props.stop.taken.some((taken) => taken.name === name),
  ),
)
</script>

<template>
  <div class="stop">
    <ArtPicture class="piece" :name="stopPicture(stop)" />
    <p class="soft">
      {{ stop.name }}: <b>{{ stop.taken.map(nameOf).join('; ') || 'nothing was chosen' }}</b>.
      <template v-if="stop.outcome">
        <PipDie v-for="(face, n) in stop.outcome.dice" :key="n" :face />
        {{ stop.outcome.won ? 'Won.' : 'Lost.' }} {{ stop.outcome.text }}
      </template>
      {{ left.length > 0 ? `Also on offer: ${left.map(nameOf).join('; ')}.` : '' }}
    </p>
  </div>
</template>

<style scoped>
.stop {
  --die: 1.2rem;

  display: flex;
  align-items: center;
  gap: var(--space-2);
}

picture {
  flex: none;
  width: 2.4rem;
  padding: 0.15rem;
  border-radius: 0.5rem;
  background: var(--cream);
}

.die-face {
  display: inline-block;
  margin-right: 0.15rem;
  vertical-align: middle;
}
</style>
