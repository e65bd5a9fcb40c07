<script setup lang="ts">
import { computed } from 'vue'
import { withoutPiles } from '#shared/names'
import PlayerFace from '../../faces/PlayerFace.vue'
import type { PreviewRow } from './preview'

/** The slot stands in while there are no rows. */
const props = defineProps<{ rows: readonly PreviewRow[] }>()
defineEmits<{ tick: [index: number, kept: boolean] }>()

const summary = computed(() => {
  const people = props.rows.flatMap(({ people, kept }) => (kept ? people : []))
  const known = people.filter(({ playerId }) => playerId).length
  const out = props.rows.filter(({ kept }) => !kept).length
  const parts = { known, new: people.length - known, 'left out': out }
  const told = Object.entries(parts).filter(([, amount]) => amount > 0)
  return told.map(([what, amount]) => `${amount} ${what}`).join(', ')
})
</script>

<template>
  <div class="field">
    <span class="caption" role="status">{{ summary || 'Preview' }}</span>
    <ol v-if="rows.length > 0" aria-label="Preview">
      <li v-for="({ people, note, allowed, kept }, index) in rows" :key="index" :class="{ kept }">
        <label>
          <input
            type="checkbox"
            :checked="kept"
            :disabled="!allowed"
            @change="$emit('tick', index, !kept)"
          />
          <span class="name">{{ withoutPiles(people.map(({ name }) => name).join(' & ')) }}</span>
          <template v-for="who in people" :key="who.name">
            <PlayerFace v-if="who.playerId" :who />
          </template>
          <span class="soft">{{ note }}</span>
        </label>
      </li>
    </ol>
    <p v-else class="soft"><slot /></p>
  </div>
</template>

<style scoped>
ol,
p {
  flex: auto;
  overflow: auto;
  border: 0.1rem solid var(--line);
  border-radius: var(--radius);
}

p {
  display: grid;
  place-content: center;
  padding: var(--space-4);
  text-align: center;
}

li + li {
  border-top: 0.07rem solid var(--line);
}

label {
  --face: 1.5rem;

  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 2rem;
  padding: 0 var(--space-3);
}

input {
  flex: none;
  width: 1.1rem;
  height: 1.1rem;
  accent-color: var(--good);
}

.name {
  flex: 1;
  color: var(--text-soft);
  text-decoration: line-through;
}

.kept .name {
  color: inherit;
  font-weight: 800;
  text-decoration: none;
}
</style>
