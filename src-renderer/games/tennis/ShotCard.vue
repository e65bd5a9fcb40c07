<script setup lang="ts">
import { computed } from 'vue'
import type { StrokeOption } from '#shared/tennis/view'
import { strokeName } from '#shared/tennis/words'
import { percent } from '../../app/format'
import { useSettings } from '../../settings/store'
import KeyCap from '../../ui/KeyCap.vue'
import { flightOf, shapeOf } from './geometry'

/** `repeats` is for the card that Space plays. */
const props = defineProps<{
  option: StrokeOption
  shortcut: string
  chosen: boolean
  repeats: boolean
}>()

const settings = useSettings()

const sum = computed(() => {
  const { terms, capped, relief, needs } = props.option
  const added = terms.join(' + ')
  if (capped) return relief ? `Cap 20 − ${relief} =` : `${added}, cap`
  if (relief)
    return terms.reduce((a, b) => a + b) - relief < needs
      ? `${added} − ${relief}, floor`
      : `${added} − ${relief} =`
  return terms.length > 1 ? `${added} =` : ''
})

const path = computed(() => {
  const flight = flightOf(shapeOf(props.option.stroke), { x: 4, y: 38 }, { x: 196, y: 38 }, true)
  return `M${flight.map(({ x, y }) => `${x} ${y}`).join('L')}`
})
</script>

<template>
  <button
    class="shot card"
    :class="{ chosen }"
    :aria-keyshortcuts="repeats ? `${shortcut} Space` : shortcut"
    :aria-current="chosen"
  >
    <b class="name display">{{ strokeName(option.stroke) }}</b>
    <KeyCap class="key" :name="shortcut" />
    <svg viewBox="0 0 200 56" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 53h200M100 53V42" class="floor" />
      <path :d="path" class="flight" />
    </svg>
    <span class="sum"
      >{{ sum }} <b class="display">{{ option.needs }}</b>{{
        option.needs < 20 ? ' or more' : ''
      }}</span
    >
    <span class="foot">
      <b v-if="settings.current.showChances">{{ percent(option.chance) }}</b>
      <span v-if="'shot' in option.stroke">Sends {{ option.passes }}</span>
    </span>
    <KeyCap v-if="repeats" class="space" name="Space" />
  </button>
</template>

<style scoped>
.shot {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) auto auto / 100%;
  padding: 0.5rem 0.4rem 0.65rem;
  border-radius: 0.85rem;
  line-height: 1.1;
}

.shot:hover {
  background: #fff;
}

.shot.chosen {
  background: var(--ball);
}

.shot:active {
  box-shadow: none;
  translate: 0 0.2rem;
}

.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
  white-space: nowrap;
}

.key {
  position: absolute;
  top: -0.6rem;
  right: -0.3rem;
  background: var(--cream);
}

.name {
  font-size: 1.25rem;
}

svg {
  width: 100%;
  height: 100%;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

path {
  stroke-width: 0.13rem;
  vector-effect: non-scaling-stroke;
}

.floor {
  stroke: #1c242055;
}

.flight {
  stroke: var(--ink);
  stroke-dasharray: 0.05rem 0.28rem;
  stroke-width: 0.16rem;
}

.sum {
  font-size: 0.82rem;
  font-weight: 700;
  overflow-wrap: normal;
}

.sum b {
  font-size: 1.5rem;
  line-height: 1;
}

.foot {
  margin-top: 0.2rem;
  font-size: min(var(--size-s), 1rem);
}

.foot b:only-child {
  margin: auto;
}

.space {
  position: absolute;
  bottom: -0.75rem;
  left: 50%;
  background: var(--cream);
  translate: -50%;
}
</style>
