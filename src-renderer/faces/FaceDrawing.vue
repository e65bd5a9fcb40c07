<script setup lang="ts">
import { computed } from 'vue'
import type { Look } from '#shared/looks'
import parts from '../art/face-parts.svg'
import { DRAWINGS, SHIRT_COLOURS, fileOf } from './drawings'
import type { Mood } from './moods'

/** A head and shoulders with no frame. In the art, `currentColor` is the shirt's colour. */
const { look, mood = 'calm' } = defineProps<{ look: Look; mood?: Mood; headOnly?: boolean }>()

const file = computed(() => fileOf(look.face))
const drawing = computed(() => DRAWINGS[look.face])
</script>

<template>
  <svg
    viewBox="0 0 120 120"
    aria-hidden="true"
    :color="SHIRT_COLOURS[look.shirt]"
    :data-face="look.face"
    :data-shirt="look.shirt"
    :data-mood="mood"
  >
    <use v-if="!headOnly" :href="`${parts}#shirt`" />
    <use v-if="mood === 'calm'" :href="file" />
    <template v-else>
      <use :href="`${file}#head`" />
      <use
        v-for="side in [1, -1]"
        :key="side"
        :href="`${parts}#${mood}-eye`"
        :color="drawing.eyeInk ?? 'var(--ink)'"
        :transform="`translate(${60 - side * drawing.eyeGap} ${drawing.eyeY}) scale(${side} 1)`"
      />
      <use
        :href="`${parts}#${mood}-mouth`"
        :transform="`translate(60 ${drawing.mouthY}) scale(${drawing.mouthWidth ?? 1} 1)`"
      />
      <use :href="`${file}#front`" />
      <use :href="`${parts}#${mood}`" />
    </template>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  fill: none;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 4;
}
</style>
