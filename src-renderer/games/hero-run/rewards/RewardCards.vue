<script setup lang="ts">
import { computed, onMounted, onUpdated, shallowRef, useTemplateRef } from 'vue'
import type { RunView } from '#shared/hero-run/types'
import { useGame } from '../../../play/store'
import AppButton from '../../../ui/AppButton.vue'
import { nth } from '../../../ui/input/actions'
import { RUN_ACTIONS } from '../actions'
import { useHeroes } from '../heroes'
import { useRound } from '../round/hand/context'
import ChoiceCard from './ChoiceCard.vue'
import { choiceOf, type Choice } from './choices'
import SwapDialog from './SwapDialog.vue'

/** What is on offer after a fight or at a stop. The slot comes before the cards. */
const props = defineProps<{ board: RunView; title: string }>()

const game = useGame()
const { play } = useRound()
const { ruleSets } = useHeroes()

const heading = useTemplateRef('heading')
const takeFocus = () => game.replaying || heading.value!.focus()
onMounted(takeFocus)
// A redraw or a wager takes away the control that was pressed.
onUpdated(() => document.activeElement === document.body && takeFocus())

const choices = computed<readonly Choice[]>(
  () => props.board.stop?.choices ?? props.board.offers.map(choiceOf),
)
const cards = computed(() => choices.value.filter(({ minor }) => !minor))
const ways = computed(() => choices.value.filter(({ minor, barred }) => minor && !barred))
const carried = computed(() => props.board.seats[props.board.seat]!.relics)
/** The choice that waits to hear which relic it replaces. */
const swapping = shallowRef<Choice | null>(null)

function take(choice: Choice, replace?: number): void {
  const { move, replaces } = choice
  if (!move) return
  const asks = replaces && replace === undefined
  swapping.value = asks && game.personsTurn ? choice : null
  if (!asks) void play(replace === undefined ? move : { ...move, replace })
}

function kinOf({ relic, was, barred }: Choice): string | undefined {
  if (!relic || was || barred) return undefined
  const name = ruleSets.value
    .flatMap(({ families }) => families)
    .find(({ id }) => id === relic.family)?.name
  const kin = carried.value.filter(({ family }) => family === relic.family).length
  return [relic.rare && 'Rare', name, kin > 0 && `you carry ${kin}`].filter(Boolean).join(' · ')
}
</script>

<template>
  <section class="rewards" aria-labelledby="reward-title">
    <h2 id="reward-title" ref="heading" tabindex="-1">{{ title }}</h2>
    <div class="offers" :class="{ many: cards.length > 3 }">
      <slot />
      <ChoiceCard
        v-for="(choice, index) in cards"
        :key="`${index} ${choice.name}`"
        :choice
        :action="nth(RUN_ACTIONS.reward, index)"
        :kin="kinOf(choice)"
        :brief="!board.stop || board.stop.kind === 'prize'"
        :style="{ '--order': index }"
        @click="take(choice)"
      />
    </div>
    <div v-if="ways.length > 0" class="ways" :class="{ only: cards.length === 0 }" data-part="ways">
      <AppButton
        v-for="choice in ways"
        :key="choice.id"
        :icon="choice.sign === 'redraw' ? 'again' : 'arrow'"
        :action="choice.sign === 'redraw' ? RUN_ACTIONS.redraw : RUN_ACTIONS.walkOn"
        :tone="cards.length === 0 ? 'primary' : undefined"
        :small="cards.length > 0"
        @click="take(choice)"
        >{{ choice.name }}<small v-if="choice.text">{{ ` ${choice.text}` }}</small></AppButton
      >
    </div>
    <SwapDialog
      v-if="swapping"
      :offered="swapping.relic!"
      :carried
      @close="swapping = null"
      @swap="take(swapping, $event)"
    />
  </section>
</template>

<style scoped>
.rewards {
  display: grid;
  grid-template: auto minmax(0, var(--cards, 12.3rem)) / 1fr auto;
  align-content: center;
  gap: 0.45rem 0;
  padding-block: 0.25rem 0.6rem;
}

h2 {
  place-self: center;
  padding: 0.1rem var(--space-4);
  border-radius: var(--radius);
  background: var(--ink);
  color: var(--cream);
  font-size: 1.3rem;
}

.ways {
  display: flex;
  grid-area: 1 / 2;
  gap: var(--space-2);
  border-radius: var(--radius);
}

.ways > .button {
  outline-color: #fff;
}

.ways > .small {
  min-height: 1.8rem;
  font-size: 0.875rem;
}

.ways small {
  font-weight: 600;
}

.offers {
  --token: min(var(--picture, 4.4rem), 25cqh);

  display: flex;
  grid-area: 2 / 1 / auto / -1;
  justify-content: center;
  gap: var(--space-4);
  font-size: var(--words, 1rem);
}

.offer {
  flex: 0 1 15.5rem;
}

.offers:not(.many) > .wordy {
  flex-basis: 24rem;
}

/* With nothing to choose, the way on is the main thing, and comes under what has happened. */
.only {
  grid-area: 3 / 1;
  justify-self: center;
}

.many {
  --token: min(4rem, 12.5cqh);

  flex-wrap: wrap;
  gap: 0.6rem;
  font-size: 0.95rem;
}

.many .offer {
  flex-basis: calc((100% - 1.3rem) / 3);
}

.many:has(> :nth-child(4):last-child) .offer {
  flex-basis: 40%;
}
</style>
