<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Stroke } from '#shared/tennis/types'
import type { Turn } from '#shared/tennis/view'
import { useGame } from '../../play/store'
import AppButton from '../../ui/AppButton.vue'
import { inDialog } from '../../ui/focus'
import type { Choice } from './choice'
import ShotCard from './ShotCard.vue'

const props = defineProps<{ view: ViewOf<'tennis'>; turn: Turn; choice: Choice }>()
const emit = defineEmits<{ pick: [stroke: Stroke] }>()

const KEYS = ['Q', 'W', 'E', 'R', 'T', 'Y']
const EFFECTS = [
  { effect: 'calm', name: 'Calm', does: 'You need 5 less', key: 'C', icon: 'wave' },
  { effect: 'press', name: 'Press', does: 'They need 5 more', key: 'P', icon: 'bolt' },
] as const

const game = useGame()
const cards = useTemplateRef('cards')
const who = computed(() => props.view.seats[props.turn.seat]!)
const appDice = computed(() => props.view.dice === 'app')

function pick(stroke: Stroke, { detail }: MouseEvent): void {
  // The second half of a double click would otherwise play the next player's shot.
  if (game.personsTurn && detail < 2) emit('pick', stroke)
}

watch(
  () => [props.turn, props.choice.picked.card],
  async () => {
    await nextTick()
    if (appDice.value && !inDialog()) cards.value?.querySelector<HTMLElement>('.chosen')?.focus()
  },
  { immediate: true },
)
</script>

<template>
  <div class="shots">
    <div class="turn card" :style="{ background: `var(--seat-${turn.seat})` }" data-turn>
      <b class="display" :class="{ long: who.name.length > 9, longer: who.name.length > 20 }">{{
        who.name
      }}</b>
      <span>{{ who.level ? 'is choosing' : view.board.ball ? 'to return' : 'to serve' }}</span>
      <small v-if="turn.breaksUpTo > 0"
        >{{ turn.breaksUpTo === 1 ? 'A 1' : `1 to ${turn.breaksUpTo}` }} breaks the racket</small
      >
    </div>
    <div
      ref="cards"
      class="cards"
      :class="{ waiting: !game.personsTurn }"
      role="group"
      aria-label="Shots"
    >
      <ShotCard
        v-for="(option, index) in choice.cards"
        :key="index"
        :option
        :shortcut="KEYS[index]!"
        :chosen="option === choice.chosen"
        :repeats="appDice && option === choice.chosen"
        :aria-disabled="!game.personsTurn || undefined"
        @click="pick(option.stroke, $event)"
      />
    </div>
    <div v-if="view.board.kits" class="effects" role="group" aria-label="Spend 1 power">
      <AppButton
        v-for="{ effect, name, does, key, icon } in EFFECTS"
        :key
        :icon
        :shortcut="key"
        :aria-pressed="choice.picked[effect]"
        :disabled="!game.personsTurn || !choice.canUse(effect)"
        @click="game.busy || choice.toggle(effect)"
      >
        <b class="display">{{ name }}</b>
        <small>{{ does }}</small>
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.shots {
  display: flex;
  justify-content: center;
  gap: var(--space-3);
  min-height: 0;
}

.turn {
  display: grid;
  flex: none;
  place-content: center;
  width: 9.6rem;
  padding: var(--space-1) var(--space-2);
  font-size: 1.05rem;
  font-weight: 800;
  line-height: 1.15;
  text-align: center;
}

.turn b {
  font-size: 2rem;
}

.turn .long {
  font-size: 1.4rem;
}

.turn .longer {
  font-size: 0.95rem;
}

small {
  display: block;
  font-size: 0.72rem;
  font-weight: 700;
}

.turn small {
  margin-top: var(--space-1);
  font-weight: 900;
}

.cards {
  display: flex;
  flex: 1;
  gap: var(--space-2);
  max-width: 52rem;
}

.waiting {
  opacity: 0.45;
}

.effects {
  display: grid;
  flex: none;
  gap: 0.6rem;
}

.effects .button {
  padding-inline: var(--space-2);
  font-size: 1rem;
}

.effects b {
  font-size: 1.25rem;
}
</style>
