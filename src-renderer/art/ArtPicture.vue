<script setup lang="ts">
import { computed, useId } from 'vue'
import { drawingOf, withOwnIds, type PictureName } from './pictures'

/** Sized as an image is, by its width, its height or both. Without `alt` it is only ornament. */
const props = defineProps<{ name: PictureName; alt?: string; fit?: string }>()

const id = useId()
const drawing = computed(() => drawingOf(props.name))
const markup = computed(() => withOwnIds(drawing.value.markup, id))
</script>

<template>
  <picture :style="{ aspectRatio: drawing.ratio }" :data-picture="name">
    <svg
      :viewBox="drawing.viewBox"
      :preserveAspectRatio="fit ?? drawing.fit"
      :role="alt ? 'img' : undefined"
      :aria-label="alt || undefined"
      :aria-hidden="!alt"
      v-html="markup"
    />
  </picture>
</template>

<style scoped>
/* The compositor can move an HTML element by itself, but not an SVG one. */
picture {
  display: block;
  contain: strict;
}

svg {
  width: 100%;
  height: 100%;
  pointer-events: none;
}
</style>
