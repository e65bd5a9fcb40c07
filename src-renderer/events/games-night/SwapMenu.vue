<script setup lang="ts">
import { computed } from 'vue'
import type { NightMatch } from '#shared/events/games-night'
import type { EntrantId } from '#shared/events/types'
import AppMenu from '../../ui/AppMenu.vue'
import FitName from '../../ui/FitName.vue'
import type { MenuItem } from '../../ui/menu'
import { useNight } from './context'

/** Someone's name in a match. For as long as the match can change, it offers who might take their place. */
const props = defineProps<{ match: NightMatch; entrant: EntrantId }>()

const { nameOf, actAtOnce } = useNight()

const items = computed((): MenuItem[] => {
  const { fixture, sides, bench } = props.match
  if (!bench) return []
  const swap = (on: EntrantId) => () =>
    actAtOnce('swapEntrants', { fixture, off: props.entrant, on })
  const opponents = sides.find((side) => !side.includes(props.entrant))!
  return [
    ...bench.map((on): MenuItem => ({
      name: `Swap for ${nameOf(on)}`,
      icon: 'swap',
      run: swap(on),
    })),
    ...(opponents.length > 1 ? opponents : []).map((on): MenuItem => ({
      name: `Change sides with ${nameOf(on)}`,
      icon: 'again',
      run: swap(on),
    })),
  ]
})
</script>

<template>
  <div class="swap">
    <AppMenu
      v-if="items.length > 0"
      :items
      icon="swap"
      :label="`Swap ${nameOf(entrant)} in ${match.name}`"
      ><FitName :name="nameOf(entrant)"
    /></AppMenu>
    <b v-else><FitName :name="nameOf(entrant)" /></b>
  </div>
</template>

<style scoped>
.swap {
  display: flex;
  justify-content: center;
  min-width: 0;
  max-width: 100%;
}

b,
.swap :deep(.button) {
  flex: initial;
  flex-direction: row-reverse;
  gap: 0.25em;
  min-width: 0;
  min-height: 0;
  padding: 0.1em 0.45em;
  border: var(--plate-edge, 0);
  border-radius: var(--radius);
  background: var(--plate, none);
  font: 700 1em / 1.3 var(--display);
  font-synthesis: none;
}

.swap :deep(.button:hover) {
  background: var(--ball);
  color: var(--ink);
}

b,
.swap :deep(.button > span) {
  min-width: 0;
  white-space: nowrap;
}

.swap :deep(.button > svg) {
  font-size: 0.55em;
  opacity: 0.7;
}
</style>
