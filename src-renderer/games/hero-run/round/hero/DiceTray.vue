<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { DIE_COLOURS, type RunView, type TrayDie } from '#shared/hero-run/types'
import AppIcon from '../../../../ui/AppIcon.vue'
import { control, nth } from '../../../../ui/input/actions'
import { RUN_ACTIONS } from '../../actions'
import ColourMark from '../../pieces/ColourMark.vue'
import { PAINTS, faceName } from '../../pieces/colours'
import PipDie from '../../pieces/PipDie.vue'
import { trayLayoutFor, useRoom } from '../lair/fit'
import { near } from '../hand/near'
import { slotted } from './slots'
import { useRound } from '../hand/context'

const props = defineProps<{ board: RunView }>()

const { hand, drag } = useRound()
const room = useRoom(useTemplateRef('tray'))
const runner = computed(() => props.board.seats[props.board.seat]!)

const slotIds = computed<(number | null)[][]>((before) =>
  DIE_COLOURS.map((colour, well) => {
    const ids = props.board.tray.flatMap((die) => (die.colour === colour ? die.id : []))
    return slotted(before?.[well] ?? [], ids, runner.value.storage[colour])
  }),
)

const byId = computed(() => new Map(props.board.tray.map((die) => [die.id, die])))
const wells = computed(() =>
  DIE_COLOURS.map((colour, well) => {
    const slots = slotIds.value[well]!.map((id) =>
      id === null || id === hand.waiting ? undefined : byId.value.get(id),
    )
    const { storage, dice } = runner.value
    const count = slots.filter(Boolean).length
    return { colour, slots, count, storage: storage[colour], rolls: dice[colour] }
  }),
)

const layout = computed(() =>
  trayLayoutFor(
    slotIds.value.map(({ length }) => length),
    room.value,
  ),
)

/** Only a relic can make a kept die differ from a new one. */
const showsKept = ({ kept }: TrayDie) => kept && runner.value.relics.length > 0
const isPicked = ({ id }: TrayDie) => hand.picked === id || hand.aim.picked('dice', id)
const isLit = ({ id }: TrayDie) =>
  hand.aim.offers('dice', id) || props.board.fills[hand.nearFill ?? -1]?.includes(id)
const isIdle = (die: TrayDie) =>
  hand.aim.begun
    ? hand.aim.kind === 'dice' && !isLit(die) && !isPicked(die)
    : hand.selected !== null && !hand.fits(die, hand.selected)

const labelOf = (die: TrayDie) =>
  [
    faceName(die),
    showsKept(die) && 'kept',
    die.pips !== die.value && `counts as ${die.pips}`,
    hand.bucketGives(die) && `makes a black ${hand.bucketGives(die)}`,
  ]
    .filter(Boolean)
    .join(', ')
</script>

<template>
  <div
    ref="tray"
    class="tray"
    :class="{ scrolls: layout.scrolls }"
    :style="{ '--die': `${layout.die}rem` }"
  >
    <div
      v-for="{ colour, slots, count, storage, rolls } in wells"
      :key="colour"
      class="well"
      role="group"
      :aria-label="`${PAINTS[colour].name} dice`"
      :style="{ '--paint': PAINTS[colour].paint }"
    >
      <p class="count">
        <ColourMark :colour /> <b>{{ count }}/{{ storage }}</b>
      </p>
      <div class="slots" :style="{ '--columns': Math.ceil(slots.length / layout.rows) }">
        <template v-for="(die, slot) in slots" :key="die?.id ?? `free ${slot}`">
          <button
            v-if="die"
            class="die"
            :class="{
              picked: isPicked(die),
              lit: isLit(die),
              reached: hand.aim.kind === 'dice' && hand.aim.cursor === die.id,
              lifted: drag.die?.id === die.id,
              kept: die.kept,
              idle: isIdle(die),
            }"
            :data-die="die.id"
            :aria-label="labelOf(die)"
            :aria-pressed="isPicked(die)"
            v-bind="
              control(
                hand.keyed.has(die.id) && nth(RUN_ACTIONS.die, die.value - 1),
                hand.offer.die === die.id && RUN_ACTIONS.offer,
              )
            "
            v-on="near(hand, 'nearDie', die.id)"
            @click="hand.touchDie(die.id, $event.detail === 0)"
            @dblclick="hand.sendHome(die.id)"
            @pointerdown="drag.begin($event, die)"
          >
            <PipDie :face="die" />
            <AppIcon v-if="showsKept(die)" class="old" name="clock" />
            <kbd v-if="hand.keyed.has(die.id)" aria-hidden="true" :data-text="die.value" />
            <i
              v-if="hand.bucketGives(die)"
              class="gives"
              :data-text="`=${hand.bucketGives(die)}`"
            />
            <i
              v-else-if="die.pips !== die.value"
              class="gives"
              :class="die.pips > die.value ? 'more' : 'less'"
              :data-text="die.pips"
            />
          </button>
          <i v-else class="free" />
        </template>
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
  contain: size;
}

/* A hand from a file may be too large even at the smallest size. */
.scrolls {
  overflow: auto hidden;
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

.lit,
.picked {
  box-shadow:
    0 0 0 0.16rem var(--ball),
    0 0 0 0.24rem var(--ink);
}

.picked {
  z-index: 1;
  rotate: -7deg;
  scale: 1.1;
}

.reached {
  scale: 1.14;
}

.lifted,
.idle {
  opacity: 0.4;
}

.old {
  position: absolute;
  top: -0.2rem;
  right: -0.2rem;
  border-radius: 50%;
  background: var(--cream);
  color: var(--ink);
  font-size: 0.75rem;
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

.more,
.less {
  border-color: var(--ink);
  border-radius: 0.6rem;
  background: var(--ball);
  color: var(--ink);
  font-size: 0.95rem;
  line-height: 1.1;
}

.less {
  background: #ffb0a3;
}

@keyframes tumble {
  from {
    transform: translateY(-1.5rem) rotate(-200deg) scale(0.3);
  }
}
</style>
