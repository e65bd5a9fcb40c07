<script setup lang="ts">
import { LEVEL_BLURBS, LEVEL_NAMES, LEVELS, type Level } from '#shared/tennis/coach'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'

const level = defineModel<Level>({ required: true })
const options = LEVELS.map((value) => ({ value, name: LEVEL_NAMES[value] }))
</script>

<template>
  <ChoiceGroup v-model="level" class="levels" label="The computer's level" hide-label :options />
  <small class="soft">{{ LEVEL_BLURBS[level] }}</small>
</template>

<style scoped>
.levels :deep(label) {
  padding-inline: var(--space-1);
  font-size: var(--size-s);
}

/* Room for the longest, so that a choice moves nothing. */
small {
  min-height: 2lh;
}
</style>
