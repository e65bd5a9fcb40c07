<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { RunView } from '#shared/hero-run/types'
import { control } from '../../../../ui/input/actions'
import KeyCap from '../../../../ui/KeyCap.vue'
import { RUN_ACTIONS } from '../../actions'
import EffectCalls from '../../effects/EffectCalls.vue'
import AttackBox from '../../pieces/AttackBox.vue'
import { faceName } from '../../pieces/colours'
import PipDie from '../../pieces/PipDie.vue'
import { cellSizeFor, useRoom } from './fit'
import { near } from '../hand/near'
import type { Scene } from '../cues/scene'
import { useRound } from '../hand/context'

const props = defineProps<{ board: RunView; scene: Scene }>()

const { hand, drag } = useRound()
const room = useRoom(useTemplateRef('field'))
const sizes = computed(() => props.board.rectangles.map(({ size }) => size))
const die = computed(() => `${cellSizeFor(sizes.value, room.value)}rem`)

function lightOn(on: number) {
  if (hand.aim.picked('on', on)) return 'selected'
  if (hand.aim.begun && hand.aim.kind === 'on') return hand.aim.offers('on', on) ? 'lit' : 'unlit'
  if (hand.pickedDie) return hand.fits(hand.pickedDie, on) ? 'lit' : 'unlit'
  const lifted = drag.die?.id
  if (lifted !== undefined)
    return props.board.shifts.some(({ shift, to }) => shift === lifted && to === on)
      ? 'lit'
      : 'unlit'
  return hand.selected === on ? 'selected' : undefined
}
</script>

<template>
  <div ref="field" class="attacks" :style="{ '--die': die }" role="group" aria-label="Attacks">
    <AttackBox
      v-for="(rectangle, on) in board.rectangles"
      :key="on"
      :rectangle
      :counted="on < scene.counted"
      :class="lightOn(on)"
      :data-target="on"
      v-on="near(hand, 'nearTarget', on)"
    >
      <template #target>
        <button
          class="target"
          :aria-label="`${rectangle.colour} rectangle, ${rectangle.sum} of ${rectangle.target}, ${rectangle.size - rectangle.dice.length} of ${rectangle.size} cells free`"
          :aria-pressed="hand.selected === on"
          v-bind="control(hand.offer.target === on && RUN_ACTIONS.offer)"
          @click="hand.touchTarget(on)"
        />
      </template>
      <template #die="{ die: placed }">
        <button
          :key="placed.id"
          class="placed"
          :class="{ lifted: drag.die?.id === placed.id }"
          :aria-label="`Take back the ${faceName(placed)}`"
          @click="hand.touchPlaced(placed.id, on)"
          @pointerdown="drag.begin($event, placed, on)"
        >
          <PipDie :face="placed" />
        </button>
      </template>
      <template
        v-if="
          hand.active && board.fills[on] && !hand.pickedDie && !hand.aim.begun && !scene.counting
        "
        #tab
      >
        <button
          class="fill"
          data-part="fill"
          :aria-label="`Fill the ${rectangle.colour} rectangle of ${rectangle.target}`"
          :tabindex="hand.nextFill === on ? 0 : -1"
          v-bind="control(hand.nextFill === on && RUN_ACTIONS.fill)"
          v-on="near(hand, 'nearFill', on)"
          @click="hand.fill(on)"
        >
          Fill <KeyCap v-if="hand.nextFill === on" :action="RUN_ACTIONS.fill" />
        </button>
      </template>
    </AttackBox>
    <EffectCalls v-if="scene.called" v-bind="scene.called" />
  </div>
</template>

<style scoped>
.attacks {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  padding-block: 0.4rem 0.6rem;
  contain: size;
  gap: calc(0.55 * var(--die)) calc(0.25 * var(--die));
}

.target {
  position: absolute;
  inset: calc(-0.05 * var(--die));
  border-radius: inherit;
}

.lit .target,
.selected .target {
  box-shadow:
    0 0 0 0.22rem var(--ball),
    0 0 0 0.34rem var(--ink);
}

/* Clear of the ring that a lit rectangle has, and seen against any backdrop. */
.target:focus-visible {
  outline-color: #fff;
  outline-offset: 0.34rem;
}

.selected {
  translate: 0 -0.15rem;
}

.unlit {
  scale: 0.9;
  filter: saturate(0.45);
}

.placed {
  position: relative;
  display: block;
  border-radius: 22%;
  animation: pop calc(0.2s * var(--pace));
  touch-action: none;
}

.fill {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 0 0.6em;
  border: 0.1em solid var(--cream);
  border-radius: 0.45em;
  background: var(--ink);
  color: var(--cream);
  pointer-events: auto;
}

/* A larger mark for the pointer than the tab has room to draw. */
.fill::after {
  position: absolute;
  inset: 0 -0.3rem -0.4rem;
  content: '';
}

.fill:hover {
  background: var(--ball);
  color: var(--ink);
}

.fill kbd {
  border: 0;
  padding: 0;
  min-width: 0;
  font-size: 0.8em;
  opacity: 0.8;
}

.lifted {
  opacity: 0.3;
}
</style>
