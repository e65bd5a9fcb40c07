<script setup lang="ts">
import type { WinChance } from '#shared/tennis/coach'
import { sideName } from '#shared/tennis/words'
import { percent } from '../../../ui/format'

defineProps<{ chance: WinChance; players: readonly string[] }>()
</script>

<template>
  <div
    class="chance card piece"
    role="img"
    :aria-label="`Chance of winning for ${sideName(players, 0)}: ${chance.exact ? '' : 'an estimated '}${percent(chance.chance)}`"
  >
    <i :style="{ scale: `${chance.chance} 1` }" />
    <b>{{ percent(chance.chance) }}</b>
    <span>{{ chance.exact ? 'Chance of winning' : 'Chance of winning (estimate)' }}</span>
    <b>{{ percent(1 - chance.chance) }}</b>
  </div>
</template>

<style scoped>
.chance {
  position: absolute;
  z-index: 5;
  inset: auto calc(50% - 10rem) 0.5rem;
  display: flex;
  justify-content: space-between;
  overflow: hidden;
  padding: 0.1rem 0.6rem;
  background: var(--seat-1);
  font-size: 0.85rem;
  font-weight: 800;
}

i {
  position: absolute;
  z-index: -1;
  inset: 0;
  background: var(--seat-0);
  transform-origin: left;
  transition: scale calc(0.4s * var(--pace));
}
</style>
