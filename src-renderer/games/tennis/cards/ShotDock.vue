<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Stroke } from '#shared/tennis/types'
import type { Turn } from '#shared/tennis/view'
import { useGame } from '../../../play/store'
import { inDialog } from '../../../ui/focus'
import { nth } from '../../../ui/input/actions'
import { TENNIS_ACTIONS } from '../actions'
import type { Choice } from './choice'
import HeldDieSummary from './HeldDieSummary.vue'
import PowerChoice from './PowerChoice.vue'
import ShotSummary from './ShotSummary.vue'
import StrokeCard from './StrokeCard.vue'

const props = defineProps<{ view: ViewOf<'tennis'>; turn: Turn; choice: Choice }>()
const emit = defineEmits<{ pick: [stroke: Stroke] }>()

const game = useGame()
const row = useTemplateRef('row')
const board = computed(() => props.view.board)
const who = computed(() => props.view.seats[props.turn.seat]!)
const appDice = computed(() => props.view.dice === 'app')
const keys = computed(
  () => TENNIS_ACTIONS[board.value.held ? 'die' : board.value.ball ? 'shot' : 'serve'],
)

/** Two held dice of one number are one option, but two cards. */
const cards = computed(() => {
  const options = props.choice.cards
  const hand = board.value.held?.[props.turn.seat]
  return hand?.map((die) => options.find(({ stroke }) => stroke.roll === die)!) ?? options
})
const chosen = computed(() => cards.value.indexOf(props.choice.chosen!))

const outOfReach = computed(() => props.turn.options.every(({ chance }) => chance === 0))
const partAt = (place: number) =>
  outOfReach.value ? (place === chosen.value ? 'out' : 'aside') : undefined

watch(
  () => [props.turn, props.choice.picked.card],
  async () => {
    await nextTick()
    if (appDice.value && !inDialog()) row.value?.querySelector<HTMLElement>('.chosen')?.focus()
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
      <span>{{ who.level ? 'is choosing' : board.ball ? 'to return' : 'to serve' }}</span>
      <small v-if="turn.breaksUpTo > 0 && !board.held"
        >{{ turn.breaksUpTo === 1 ? 'A 1' : `1 to ${turn.breaksUpTo}` }} breaks the racket</small
      >
    </div>
    <div
      ref="row"
      class="cards"
      :class="{ waiting: !game.personsTurn }"
      role="group"
      aria-label="Shots"
    >
      <StrokeCard
        v-for="(option, place) in cards"
        :key="place"
        :class="partAt(place)"
        :action="nth(keys, place)"
        :chosen="place === chosen"
        :again="appDice && place === chosen"
        :aria-disabled="!game.personsTurn || undefined"
        @click="game.personsTurn && emit('pick', option.stroke)"
      >
        <HeldDieSummary
          v-if="option.foreseen"
          :option
          :seat="turn.seat"
          :players="board.setup.players"
          :part="partAt(place)"
        />
        <ShotSummary v-else :option />
      </StrokeCard>
    </div>
    <PowerChoice
      v-if="board.kits"
      :choice
      :power="board.power[turn.seat]!"
      :size="board.kits.effect"
      :serving="!board.ball"
    />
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
  min-width: 0;
  max-width: 52rem;
}

.waiting {
  opacity: 0.45;
}

.cards .aside {
  flex: 0 0 5.5rem;
  opacity: 0.8;
}
</style>
