<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Look } from '#shared/looks'
import { drawingOf, withOwnIds } from '../art/pictures'
import { DRAWINGS, SHIRT_COLOURS } from './drawings'
import type { Mood } from './moods'

/** A head and shoulders with no frame. In the art, `currentColor` is the shirt's colour. */
const {
  look,
  mood = 'calm',
  headOnly,
} = defineProps<{ look: Look; mood?: Mood; headOnly?: boolean }>()

const own = (group = '') => drawingOf(`faces/${look.face}#${group}`).markup
const shared = (group: string) => drawingOf(`face-parts#${group}`).markup

function inMood(): string {
  const { eyeY, eyeGap, eyeInk = 'var(--ink)', mouthY, mouthWidth = 1 } = DRAWINGS[look.face]
  const eye = (side: number) =>
    `<g color="${eyeInk}" transform="translate(${60 - side * eyeGap} ${eyeY}) scale(${side} 1)">${shared(`${mood}-eye`)}</g>`
  const mouth = `<g transform="translate(60 ${mouthY}) scale(${mouthWidth} 1)">${shared(`${mood}-mouth`)}</g>`
  return own('head') + eye(1) + eye(-1) + mouth + own('front') + shared(mood)
}

const id = useId()
const markup = computed(() =>
  withOwnIds((headOnly ? '' : shared('shirt')) + (mood === 'calm' ? own() : inMood()), id),
)
</script>

<template>
  <svg
    viewBox="0 0 120 120"
    aria-hidden="true"
    :color="SHIRT_COLOURS[look.shirt]"
    :data-face="look.face"
    :data-shirt="look.shirt"
    :data-mood="mood"
    v-html="markup"
  />
</template>
