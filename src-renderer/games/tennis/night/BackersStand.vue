<script setup lang="ts">
import { computed } from 'vue'
import type { Courtside, Onlooker } from '#shared/events/courtside'
import type { Side } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import { sideName } from '#shared/tennis/words'
import PlayerFace from '../../../faces/PlayerFace.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import FitName from '../../../ui/FitName.vue'
import { belongsTo, control, selectorOf } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import { TENNIS_ACTIONS } from '../actions'
import type { Scene } from '../court/scene'
import { backingAction } from './actions'
import { moodOfBacker } from './mood'

/** Those who sit out. They back a side from here, and then go to its end to cheer it on. */
const props = defineProps<{ night: Courtside; board: TennisView; scene: Scene }>()
const emit = defineEmits<{ back: [sitter: Onlooker, side: Side] }>()

const SIDES: readonly Side[] = [0, 1]
/** About how many letters fit along the stand, and how many a face and its buttons take up. */
const ROOM = 92
const TILE = 14
/** More faces than this at one end would reach the players, unless they were smaller. */
const FEW = 4

const nameOf = (side: Side) => sideName(props.board.setup.players, side)

const sitters = computed(() =>
  props.night.sitters.map((sitter, place) => ({
    ...sitter,
    place,
    who: props.night.people[sitter.entrant]!,
    mood: moodOfBacker(props.board, props.scene, sitter.backs),
  })),
)

const spare = computed(() =>
  sitters.value.reduce((room, { who }) => room - TILE - who.name.length, ROOM),
)
const namesSides = computed(
  () => spare.value >= 2 * Math.max(...SIDES.map((side) => nameOf(side).length)),
)

/** In the fullest stands, a long name needs the room of its face. */
const hasFace = (name: string) => !props.night.backing || name.length * sitters.value.length <= ROOM

/** Nobody moves while there are buttons, so that none slips from under a finger. */
const groups = computed(() =>
  props.night.backing
    ? [sitters.value]
    : [0, null, 1].map((side) => sitters.value.filter(({ backs }) => backs === side)),
)

/** The focus belongs with the stroke on offer. A click never takes it, and Tab or a pad gives it back. */
function back({ currentTarget }: Event, sitter: Onlooker, side: Side): void {
  emit('back', sitter, side)
  if (currentTarget !== document.activeElement) return
  document.querySelector<HTMLElement>(selectorOf(TENNIS_ACTIONS.again))?.focus()
}
</script>

<template>
  <section
    class="stand"
    :class="night.backing ? ['open', { crowded: spare < 0 }] : 'watching'"
    aria-label="Backing"
    data-aside
  >
    <template v-if="night.backing">
      <template v-if="namesSides">
        <p v-for="side in SIDES" :key="side" class="ask" :class="`side-${side}`">
          <AppIcon :name="side === 0 ? 'back' : 'forward'" />
          <FitName :name="`Back ${nameOf(side)}`" />
        </p>
      </template>
      <p v-else class="ask brief">Back a side</p>
    </template>
    <ul
      v-for="(group, index) in groups"
      :key="index"
      :class="{ many: group.length > FEW }"
      :style="{ '--columns': Math.ceil(group.length / 2) }"
    >
      <li
        v-for="sitter in group"
        :key="sitter.entrant"
        class="piece"
        :class="[sitter.mood, sitter.backs !== null && `backs side-${sitter.backs}`]"
        v-bind="belongsTo(sitter.who.name)"
      >
        <PlayerFace v-if="hasFace(sitter.who.name)" :who="sitter.who" :mood="sitter.mood" />
        <template v-if="night.backing">
          <FitName class="name" :name="sitter.who.name" />
          <button
            v-for="side in SIDES"
            :key="side"
            type="button"
            :class="`side-${side}`"
            :aria-label="`${sitter.who.name} backs ${nameOf(side)}`"
            :aria-pressed="sitter.backs === side"
            v-bind="control(backingAction(sitter.place, side))"
            @mousedown.prevent
            @click="back($event, sitter, side)"
          >
            <AppIcon :name="sitter.backs === side ? 'check' : side === 0 ? 'back' : 'forward'" />
            <KeyCap :action="backingAction(sitter.place, side)" />
          </button>
        </template>
        <span v-else class="unseen"
          >{{ sitter.who.name }}
          {{ sitter.backs === null ? 'watches' : `backs ${nameOf(sitter.backs)}` }}</span
        >
      </li>
    </ul>
  </section>
</template>

<style scoped>
.stand {
  --face: 2.5rem;

  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
  height: 3.3rem;
  padding-inline: var(--space-3);
  background: var(--panel);
}

.side-0 {
  --paint: var(--seat-0);
}

.side-1 {
  --paint: var(--seat-1);
}

.ask {
  display: flex;
  flex: 1 0 7rem;
  align-items: center;
  gap: var(--space-1);
  font-size: 1.1rem;
  font-weight: 900;
  line-height: 1.1;
}

.ask svg {
  flex: none;
  border-radius: 50%;
  background: var(--paint);
  color: var(--ink);
  font-size: 1.3rem;
}

.ask.side-1 {
  flex-direction: row-reverse;
  order: 1;
  text-align: right;
}

.brief {
  flex: 0 0 3.2rem;
  color: var(--trim);
  font-size: 0.95rem;
}

ul {
  display: flex;
  flex: 0 1 auto;
  justify-content: center;
  gap: var(--space-2);
}

.brief + ul {
  flex-grow: 1;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.35rem;
  height: 2.9rem;
  padding-inline: 0.2rem 0.5rem;
  border-radius: var(--radius);
  background: var(--cream);
  box-shadow: 0 0 0 0.07rem var(--ink);
  color: var(--ink);
  font-size: 1.15rem;
  font-weight: 900;
  white-space: nowrap;
}

li.backs {
  background: var(--paint);
}

.open li {
  padding-inline: 2.15rem;
}

/* Each button is a whole half of the tile, which is a target that a finger can hit. */
button {
  position: absolute;
  inset: 0 50% 0 0;
  display: grid;
  align-content: center;
  justify-content: start;
  justify-items: center;
  padding-inline: 0.2rem;
  border-radius: var(--radius) 0 0 var(--radius);
  font-size: 0.95rem;
}

button.side-1 {
  inset: 0 0 0 50%;
  justify-content: end;
  border-radius: 0 var(--radius) var(--radius) 0;
}

button:hover svg {
  scale: 1.2;
}

button svg {
  margin-bottom: 0.1rem;
  border-radius: 50%;
  background: var(--paint);
}

button[aria-pressed='true'] svg {
  background: var(--ink);
  color: var(--cream);
}

button kbd {
  font-size: 0.85rem;
  line-height: 1.2;
}

/* Two rows of low tiles, on which each key takes its arrow's place and colour. */
.crowded {
  --face: 1.4rem;

  gap: 0.2rem;
  height: 4.3rem;
  padding-inline: var(--space-2);
}

.crowded ul {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 15rem));
  gap: 0.15rem 0.3rem;
}

.crowded li {
  justify-content: center;
  gap: 0.15rem;
  height: 1.95rem;
  padding-inline: 1.95rem;
  font-size: 1rem;
}

.crowded button svg {
  display: none;
}

.crowded button kbd {
  padding: 0 0.05rem;
  background: var(--paint);
  font-size: 0.9rem;
  line-height: 1.45;
}

.crowded button[aria-pressed='true'] kbd {
  background: var(--ink);
  color: var(--cream);
}

/* With nothing left to press, the court has the stand's room back, and they join its crowd. */
.watching {
  position: relative;
  z-index: 1;
  display: grid;
  grid-template-columns: 1fr 2fr 1fr;
  align-items: start;
  gap: 8%;
  height: 0;
  pointer-events: none;
}

.watching ul {
  flex-wrap: wrap;
  gap: 0.2rem;
  padding-top: var(--space-2);
}

.watching .many {
  --face: 1.6rem;
}

.watching ul:first-child {
  justify-content: start;
}

.watching ul:last-child {
  justify-content: end;
}

.watching li {
  height: auto;
  padding: 0.15rem;
}

.cheering .player-face {
  animation: hop calc(0.28s * var(--pace)) 3;
}

.glum .player-face {
  rotate: -7deg;
}

@keyframes hop {
  50% {
    translate: 0 -0.45rem;
  }
}
</style>
