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
import TurnCard from './TurnCard.vue'

const props = defineProps<{ view: ViewOf<'tennis'>; turn: Turn; choice: Choice }>()
const emit = defineEmits<{ pick: [stroke: Stroke] }>()

const game = useGame()
const row = useTemplateRef('row')
const board = computed(() => props.view.board)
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
/** A computer need not play the stroke on offer, so none is marked as its choice. */
const marked = computed(() => (props.view.seats[props.turn.seat]!.level ? -1 : chosen.value))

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
    <TurnCard :view :turn :needs="choice.chosen?.needs" />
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
        :chosen="place === marked"
        :again="appDice && place === marked"
        :aria-disabled="!game.personsTurn || undefined"
        @click="game.personsTurn && emit('pick', option.stroke)"
      >
        <HeldDieSummary
          v-if="option.foreseen"
          :option
          :seat="turn.seat"
          :seats="view.seats"
          :part="partAt(place)"
        />
        <ShotSummary v-else :option :seats="view.seats" />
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

.cards {
  display: flex;
  flex: 1;
  gap: var(--space-2);
  max-width: 52rem;
  /* Or each card would be measured several times over, whenever anything on the screen changed. */
  contain: size;
}

.waiting {
  opacity: 0.45;
}

.cards .aside {
  flex: 0 0 5.5rem;
  opacity: 0.8;
}
</style>
