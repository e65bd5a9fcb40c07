<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { RectangleView } from '#shared/hero-run/types'
import AttackBox from '../pieces/AttackBox.vue'
import { faceName } from '../pieces/colours'
import DieFace from '../pieces/DieFace.vue'
import { cellSizeFor, useRoom } from './fit'
import { near } from './near'
import { useTable } from './table'

const props = defineProps<{ rectangles: readonly RectangleView[]; counted: number }>()

const { hand, drag } = useTable()
const room = useRoom(useTemplateRef('field'))
const sizes = computed(() => props.rectangles.map(({ size }) => size))
const die = computed(() => `${cellSizeFor(sizes.value, room.value)}rem`)

function lightOn(on: number) {
  if (hand.heldDie) return hand.fits(hand.heldDie, on) ? 'lit' : 'unlit'
  return hand.selected === on ? 'selected' : undefined
}
</script>

<template>
  <div ref="field" class="attacks" :style="{ '--die': die }" role="group" aria-label="Attacks">
    <AttackBox
      v-for="(rectangle, on) in rectangles"
      :key="on"
      :rectangle
      :counted="on < counted"
      :class="lightOn(on)"
      :data-target="on"
      v-on="near(hand, 'nearTarget', on)"
    >
      <template #target>
        <button
          class="target"
          :aria-label="`${rectangle.colour} rectangle, ${rectangle.sum} of ${rectangle.target}, ${rectangle.size - rectangle.dice.length} of ${rectangle.size} cells free`"
          :aria-pressed="hand.selected === on"
          @click="hand.touchTarget(on)"
        />
      </template>
      <template #die="{ die: placed }">
        <button
          :key="placed.id"
          class="placed"
          :class="{ lifted: drag.die?.id === placed.id }"
          :aria-label="`Take back the ${faceName(placed)}`"
          @click="hand.touchPlaced(placed.id, on)"
          @pointerdown="drag.begin($event, placed, on)"
        >
          <DieFace :face="placed" />
        </button>
      </template>
    </AttackBox>
  </div>
</template>

<style scoped>
.attacks {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  padding-block: 0.3rem 0.6rem;
  contain: size;
  gap: calc(0.42 * var(--die)) calc(0.25 * var(--die));
}

.target {
  position: absolute;
  inset: calc(-0.05 * var(--die));
  border-radius: inherit;
}

.lit .target,
.selected .target {
  box-shadow:
    0 0 0 0.22rem var(--ball),
    0 0 0 0.34rem var(--ink);
}

.selected {
  translate: 0 -0.15rem;
}

.unlit {
  scale: 0.9;
  filter: saturate(0.45);
}

.placed {
  position: relative;
  display: block;
  border-radius: 22%;
  animation: pop calc(0.2s * var(--pace));
  touch-action: none;
}

.lifted {
  opacity: 0.3;
}
</style>
