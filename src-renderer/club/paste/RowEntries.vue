<script setup lang="ts">
import { withoutPiles } from '#shared/names'
import PlayerFace from '../../faces/PlayerFace.vue'
import AppBadge from '../../ui/AppBadge.vue'
import type { Entry } from './entries'

/** Who one row of the grid enters, with the choice for any name that is like a player's. */
defineProps<{ entries: readonly Entry[]; pairs: boolean; tabindex: number }>()
defineEmits<{ answer: [listed: string, name: string] }>()
</script>

<template>
  <span v-for="(entry, nth) in entries" :key="nth" class="entry" :data-state="entry.state">
    <span v-if="pairs && nth > 0" class="soft">&amp;</span>
    <PlayerFace v-if="entry.state === 'known' || entry.level" :who="entry" />
    <b>{{ withoutPiles(entry.name) }}{{ entry.state === 'asked' ? '?' : '' }}</b>
    <AppBadge v-if="entry.state === 'new'" tone="brass">New</AppBadge>
    <span v-if="entry.note" class="soft">{{ entry.note }}</span>
    <span v-if="entry.twin" class="bad">Like {{ entry.twin }}</span>
    <button
      v-for="name in entry.choices.filter((one) => entry.state === 'asked' || one !== entry.name)"
      :key="name"
      type="button"
      :tabindex
      :aria-label="`${entry.listed} is ${name === entry.listed ? 'someone new' : name}`"
      @click="$emit('answer', entry.listed, name)"
    >
      {{ name === entry.listed ? 'Someone new' : withoutPiles(name) }}
    </button>
  </span>
</template>

<style scoped>
.entry {
  --face: 1.4rem;

  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.1rem 0.4rem;
}

[data-state='out'] b {
  color: var(--text-soft);
  font-weight: 600;
  text-decoration: line-through;
}

[data-state='asked'] b {
  color: var(--bad);
}

button {
  min-height: 1.7rem;
  padding: 0 0.5em;
  border: 0.1rem solid var(--edge);
  border-radius: 0.5rem;
  font-size: var(--size-s);
  font-weight: 800;
}

/* A paste puts the focus here, and the browser would not show that Enter now takes this one. */
button:is(:hover, :focus) {
  border-color: var(--ink);
  background: var(--ball);
}
</style>
