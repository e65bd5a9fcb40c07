<script setup lang="ts">
import { computed } from 'vue'
import type { Die, RectangleView } from '#shared/hero-run/types'
import AttackBox from '../pieces/AttackBox.vue'
import { faceName } from '../pieces/colours'
import DieFace from '../pieces/DieFace.vue'
import { cellSizeFor } from './fit'
import { useTable } from './table'

const props = defineProps<{ rectangles: readonly RectangleView[]; counted: number }>()

const { hand, drag } = useTable()
const die = computed(() => `${cellSizeFor(props.rectangles.map(({ size }) => size))}rem`)

function lightOn(on: number) {
  if (hand.heldDie) return hand.fits(hand.heldDie, on) ? 'lit' : 'unlit'
  return hand.selected === on ? 'selected' : undefined
}

function touchPlaced({ id }: Die, on: number): void {
  if (hand.heldDie) hand.touchTarget(on)
  else if (hand.active) void hand.play({ takeBack: id })
}
</script>

<template>
  <div class="attacks" :style="{ '--die': die }" role="group" aria-label="Attacks">
    <AttackBox
      v-for="(rectangle, on) in rectangles"
      :key="on"
      :rectangle
      :counted="on < counted"
      :class="lightOn(on)"
      :data-target="on"
      @pointerenter="hand.nearTarget = on"
      @pointerleave="hand.nearTarget = null"
    >
      <template #target>
        <button
          class="target"
          :aria-label="`${rectangle.colour} rectangle, ${rectangle.sum} of ${rectangle.target}, ${rectangle.size - rectangle.dice.length} of ${rectangle.size} cells free`"
          :aria-pressed="hand.selected === on"
          @click="hand.touchTarget(on)"
          @focus="hand.nearTarget = on"
        />
      </template>
      <template #die="{ die: placed }">
        <button
          :key="placed.id"
          class="placed"
          :class="{ lifted: drag.die?.id === placed.id }"
          :aria-label="`Take back the ${faceName(placed)}`"
          @click="touchPlaced(placed, on)"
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
