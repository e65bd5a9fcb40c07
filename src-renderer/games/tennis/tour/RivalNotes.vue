<script setup lang="ts">
import type { RivalNotes } from '#shared/tennis/tour'

defineProps<{ notes: RivalNotes }>()
</script>

<template>
  <p>
    <b>Habit:</b> {{ notes.habit ?? 'None.' }}
    <template v-if="notes.tell"><b>Under pressure:</b> {{ notes.tell }}</template>
    {{ ' ' }}<b>{{ notes.counter }}</b>
  </p>
</template>
