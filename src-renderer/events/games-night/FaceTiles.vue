<script setup lang="ts">
import type { Look } from '#shared/looks'
import { useRoster } from '../../faces/looks'
import PlayerFace from '../../faces/PlayerFace.vue'
import AppBadge from '../../ui/AppBadge.vue'
import AppIcon from '../../ui/AppIcon.vue'
import FitName from '../../ui/FitName.vue'

/** People to pick by their faces. Given who is `ticked` they are tick boxes, and otherwise buttons. */
defineProps<{ people: readonly { name: string; look: Look }[]; ticked?: readonly string[] }>()
defineEmits<{ pick: [name: string] }>()

const { called } = useRoster()
</script>

<template>
  <ul class="tiles">
    <li v-for="who in people" :key="who.name">
      <label>
        <input
          :type="ticked ? 'checkbox' : 'button'"
          :aria-label="who.name"
          :checked="ticked?.includes(who.name)"
          @click="$emit('pick', who.name)"
        />
        <PlayerFace :who :mood="ticked?.includes(who.name) ? 'cheering' : 'calm'" />
        <b><FitName :name="who.name" /></b>
        <AppBadge v-if="!called(who.name)" tone="brass">New</AppBadge>
        <span class="tick"><AppIcon name="check" /></span>
      </label>
    </li>
  </ul>
</template>

<style scoped>
.tiles {
  --face: 4.2rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(calc(var(--face) + 2.2rem), 1fr));
  gap: var(--space-2);
}

label {
  position: relative;
  display: grid;
  grid-template-columns: 100%;
  justify-items: center;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-1) var(--space-1);
  border: 0.15rem solid transparent;
  border-radius: var(--radius);
  background: var(--well);
}

label:hover {
  border-color: var(--edge);
}

label:has(:checked) {
  border-color: var(--ink);
  background: var(--ball);
  color: var(--ink);
}

.tiles input {
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  border: 0;
  border-radius: inherit;
  background: none;
  appearance: none;
  cursor: pointer;
}

b {
  max-width: 100%;
  white-space: nowrap;
}

.badge {
  position: absolute;
  top: -0.3rem;
  left: -0.2rem;
  background: var(--well);
}

.tick {
  position: absolute;
  top: 0.2rem;
  right: 0.2rem;
  display: none;
  padding: 0.15rem;
  border-radius: 50%;
  background: var(--ink);
  color: var(--ball);
}

:checked ~ .tick {
  display: grid;
}

@media (max-height: 560px) {
  .tiles {
    --face: 3rem;
  }
}
</style>
