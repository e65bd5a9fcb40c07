<script setup lang="ts">
import { ref } from 'vue'
import type { EndPreview } from '#shared/hero-run/types'
import ConfirmDialog from '../../../../ui/ConfirmDialog.vue'
import { control } from '../../../../ui/input/actions'
import KeyCap from '../../../../ui/KeyCap.vue'
import { RUN_ACTIONS } from '../../actions'
import { isPerfect } from '../../words'
import { useRound } from '../hand/context'

/** `power` names one that could still be used, and `again` is that a second attack follows. */
const props = defineProps<{ end: EndPreview | null; power?: string; again: boolean }>()

const { hand, play } = useRound()
const asking = ref(false)

function finish(): void {
  asking.value = false
  void play({ end: true })
}

const press = hand.inTurn(() => {
  if (props.end?.fatal && (props.end.canPlace || props.power)) asking.value = true
  else finish()
})

function remarkOn(end: EndPreview): string {
  const { fatal, damage, heal, bonus } = end
  if (fatal) return 'This would end the run'
  if (bonus > 0)
    return heal > 0 ? `Then heals ${heal}, and ${bonus} points` : `Then ${bonus} points more`
  if (heal > 0) return `Then heals ${heal}`
  if (props.again) return 'Then the second attack'
  if (isPerfect(end)) return 'A perfect block'
  return damage === 0 ? 'Nothing gets through' : 'As the dice stand'
}
</script>

<template>
  <button
    class="end card"
    :class="{ fatal: end?.fatal }"
    v-bind="control(RUN_ACTIONS.end)"
    :aria-disabled="!hand.active || undefined"
    @click="press()"
  >
    <span class="title"><b class="display">End round</b><KeyCap :action="RUN_ACTIONS.end" /></span>
    <template v-if="end">
      <span class="sums">
        <span
          ><b class="display">+{{ end.score }}</b> points</span
        >
        <span
          ><b class="display">{{ end.damage > 0 ? `−${end.damage}` : 0 }}</b>
          {{ end.damage > 0 ? 'health' : 'damage' }}</span
        >
      </span>
      <small>{{ remarkOn(end) }}</small>
    </template>
  </button>
  <ConfirmDialog
    v-if="asking && end"
    title="This would end the run"
    action="End the run"
    danger
    @close="asking = false"
    @confirm="finish"
  >
    <p>
      You would take {{ end.damage }} damage, and
      <template v-if="end.canPlace"
        >there is still a die that could be placed, perhaps by way of the bucket.</template
      >
      <template v-else>you have not used {{ power }}.</template>
    </p>
  </ConfirmDialog>
</template>

<style scoped>
.end {
  display: grid;
  align-content: space-evenly;
  padding: var(--space-1) var(--space-2);
  background: var(--ball);
  line-height: 1.1;
}

.end:active {
  box-shadow: none;
  translate: 0 0.2rem;
}

.fatal {
  background: #ffb0a3;
}

.end[aria-disabled] {
  cursor: default;
  opacity: 0.45;
}

.title {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  font-size: 1.5rem;
}

.sums {
  display: grid;
  grid-template-columns: 1fr 1fr;
  font-size: 0.8rem;
  font-weight: 800;
}

.sums b {
  display: block;
  font-size: 1.8rem;
}

small {
  font-size: 0.8rem;
  font-weight: 800;
}
</style>
