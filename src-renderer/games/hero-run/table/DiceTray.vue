<script setup lang="ts">
import { computed } from 'vue'
import { DIE_COLOURS, type RunView, type TrayDie } from '#shared/hero-run/types'
import ColourMark from '../pieces/ColourMark.vue'
import { PAINTS, faceName } from '../pieces/colours'
import DieFace from '../pieces/DieFace.vue'
import { trayLayoutFor } from './fit'
import { useTable } from './table'

const props = defineProps<{ board: RunView }>()

const { hand, drag } = useTable()

const wells = computed(() => {
  const runner = props.board.seats[props.board.seat]!
  return DIE_COLOURS.map((colour) => {
    const dice = props.board.tray.filter((die) => die.colour === colour && die.id !== hand.waiting)
    const storage = runner.storage[colour]
    return {
      colour,
      dice,
      storage,
      rolls: runner.dice[colour],
      slots: Math.max(storage, dice.length),
    }
  })
})

const layout = computed(() => trayLayoutFor(wells.value.map(({ slots }) => slots)))

const bucketResult = (die: TrayDie) =>
  hand.selected === 'bucket' ? hand.bucketGives(die) : undefined
const labelOf = (die: TrayDie) =>
  `${faceName(die)}${bucketResult(die) ? `, makes a black ${bucketResult(die)}` : ''}`
</script>

<template>
  <div class="tray" :style="{ '--die': `${layout.die}rem` }">
    <div
      v-for="{ colour, dice, storage, rolls, slots } in wells"
      :key="colour"
      class="well"
      role="group"
      :aria-label="`${PAINTS[colour].name} dice`"
      :style="{ '--paint': PAINTS[colour].paint }"
    >
      <p class="count" :title="`Holding ${dice.length}, with room for ${storage}`">
        <ColourMark :colour /> <b>{{ dice.length }}/{{ storage }}</b>
      </p>
      <div class="slots" :style="{ '--columns': Math.ceil(slots / layout.rows) }">
        <button
          v-for="die in dice"
          :key="die.id"
          class="die"
          :class="{
            held: hand.held === die.id,
            lifted: drag.die?.id === die.id,
            kept: die.kept,
            idle: hand.selected !== null && !hand.fits(die, hand.selected),
          }"
          :data-die="die.id"
          :aria-label="labelOf(die)"
          :aria-pressed="hand.held === die.id"
          :aria-keyshortcuts="hand.keyed.has(die.id) ? String(die.value) : undefined"
          @click="$event.detail < 2 && hand.touchDie(die, $event.detail === 0)"
          @pointerdown="drag.begin($event, die)"
          @pointerenter="hand.nearDie = die.id"
          @pointerleave="hand.nearDie = null"
          @focus="hand.nearDie = die.id"
        >
          <DieFace :face="die" />
          <kbd v-if="hand.keyed.has(die.id)" aria-hidden="true" :data-text="die.value" />
          <i v-if="bucketResult(die)" class="gives" :data-text="`=${bucketResult(die)}`" />
        </button>
        <i v-for="slot in slots - dice.length" :key="`free ${slot}`" class="free" />
      </div>
      <p class="rolls" :class="{ bad: board.end?.overflow[colour] }">
        {{
          board.end?.overflow[colour] ? `${board.end.overflow[colour]} won't fit` : `Rolls ${rolls}`
        }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.tray {
  display: flex;
  gap: 0.3rem;
}

.well {
  display: grid;
  flex: auto;
  grid-template-rows: auto minmax(0, 1fr) auto;
  justify-items: center;
  min-width: max-content;
  padding: 0.2rem 0.25rem;
  border: 0.07rem solid var(--line);
  border-top: 0.3rem solid var(--paint);
  border-radius: var(--radius);
  background: var(--well);
}

.count {
  margin-bottom: 0.15rem;
  font-size: 1rem;
}

.rolls {
  width: 3.9rem;
  color: var(--text-soft);
  font-size: 0.7rem;
  font-weight: 800;
  text-align: center;
  white-space: nowrap;
}

.bad {
  color: var(--bad);
}

.slots {
  display: grid;
  grid-template-columns: repeat(var(--columns), var(--die));
  align-content: start;
  gap: calc(0.08 * var(--die));
}

.free {
  height: var(--die);
  border: 0.1rem dashed var(--line);
  border-radius: 22%;
  scale: 0.9;
}

.die {
  position: relative;
  border-radius: 22%;
  cursor: grab;
  touch-action: none;
}

.die:not(.kept) {
  animation: tumble calc(0.45s * var(--pace)) ease-out;
}

.die:focus-visible {
  z-index: 1;
  outline-offset: 0;
}

.held {
  z-index: 1;
  box-shadow:
    0 0 0 0.2rem var(--ball),
    0 0 0 0.3rem var(--ink);
  rotate: -7deg;
  scale: 1.1;
}

.lifted,
.idle {
  opacity: 0.4;
}

kbd,
.gives {
  position: absolute;
  z-index: 1;
  padding: 0 0.25rem;
  border: 0.08rem solid var(--ink);
  border-radius: 0.3rem;
  font: 900 0.68rem / 1.25 var(--plain);
}

:is(kbd, .gives)::before {
  content: attr(data-text);
}

kbd {
  top: -0.25rem;
  left: -0.2rem;
  background: var(--cream);
  color: var(--ink);
}

.gives {
  right: -0.2rem;
  bottom: -0.2rem;
  border-color: var(--cream);
  background: var(--ink);
  color: #fff;
}

@keyframes tumble {
  from {
    transform: translateY(-1.5rem) rotate(-200deg) scale(0.3);
  }
}
</style>
