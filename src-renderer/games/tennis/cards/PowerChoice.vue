<script setup lang="ts">
import { computed } from 'vue'
import { useGame } from '../../../play/store'
import { useSettings } from '../../../services/settings'
import AppIcon from '../../../ui/AppIcon.vue'
import { control } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import { TENNIS_ACTIONS } from '../actions'
import type { Choice, Effect } from './choice'
import { noteOn } from './effect-notes'

/** `size` is how much either effect moves a roll. */
const props = defineProps<{ choice: Choice; power: number; size: number; serving: boolean }>()

const EFFECTS = [
  { effect: 'calm', name: 'Calm', icon: 'wave', sign: '−', whose: 'on your return' },
  { effect: 'press', name: 'Press', icon: 'bolt', sign: '+', whose: 'on their return' },
] as const

const game = useGame()
const settings = useSettings()
const offered = computed(() => EFFECTS.filter(({ effect }) => effect === 'press' || !props.serving))
const usable = (effect: Effect) => game.personsTurn && props.choice.canUse(effect)
const note = (effect: Effect) =>
  usable(effect) && noteOn(effect, props.choice, props.size, settings.current.showChances)
</script>

<template>
  <div class="power" :class="{ charged: power > 0 }" role="group" aria-label="Spend 1 power">
    <p>
      <AppIcon name="bolt" :filled="power > 0" />{{ power > 0 ? `${power} power` : 'No power' }}
    </p>
    <button
      v-for="{ effect, name, icon, sign, whose } in offered"
      :key="effect"
      class="effect"
      :class="{ card: usable(effect) }"
      v-bind="control(TENNIS_ACTIONS[effect])"
      :aria-pressed="choice.picked[effect]"
      :aria-disabled="!usable(effect) || undefined"
      @click="usable(effect) && !game.busy && choice.toggle(effect)"
    >
      <b class="name display"
        ><AppIcon :name="choice.picked[effect] ? 'check' : icon" />{{ name }}</b
      >
      <b class="size display">{{ sign }}{{ size }}</b>
      <span>{{ whose }}</span>
      <b v-if="note(effect)" class="note">{{ note(effect) }}</b>
      <KeyCap :action="TENNIS_ACTIONS[effect]" />
    </button>
  </div>
</template>

<style scoped>
.power {
  display: grid;
  flex: none;
  grid-auto-columns: 7.2rem;
  grid-template-rows: 1.3rem minmax(0, 1fr);
  gap: 0.15rem var(--space-2);
  color: var(--text-soft);
}

p {
  display: flex;
  grid-column: 1;
  align-items: center;
  gap: 0.2rem;
  font-size: 1rem;
  font-weight: 900;
  white-space: nowrap;
}

.charged p {
  color: var(--trim);
}

.effect {
  position: relative;
  display: grid;
  grid-row: 2;
  align-content: center;
  justify-items: center;
  padding: 0.2rem;
  border-radius: 0.85rem;
  font-size: 0.8rem;
  font-weight: 700;
  line-height: 1.1;
  white-space: nowrap;
}

.effect[aria-disabled] {
  border: 0.12rem dashed var(--edge);
  cursor: default;
}

.card {
  background: #f3cf7a;
}

.card:hover {
  background: #fbe2a4;
}

.card[aria-pressed='true'] {
  background: var(--ink);
  box-shadow: 0 0 0 0.18rem var(--ball);
  color: var(--ball);
}

.name {
  display: flex;
  align-items: center;
  gap: 0.2rem;
  font-size: 1.3rem;
}

.size {
  font-size: 1.6rem;
  line-height: 1;
}

.note {
  margin-top: 0.2rem;
  padding: 0.1rem 0.3rem;
  border-radius: 0.5rem;
  background: var(--cream);
  color: var(--ink);
  font-weight: 900;
}

kbd {
  position: absolute;
  top: -0.6rem;
  right: -0.3rem;
  background: var(--cream);
  color: var(--ink);
}
</style>
