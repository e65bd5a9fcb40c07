<script setup lang="ts">
import type { ActView } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import { pictureOf } from '../pieces/pictures'
import { villainPortrait } from '../portraits'

/** Acts in a line, with `--stop` for the size of a stop. `here` is null past their end. */
const props = defineProps<{ acts: readonly ActView[]; here: number | null; named?: boolean }>()

type Stop = ActView['stops'][number]

/** A boss that attacks twice is drawn once: in the round that is under way, or else in its last. */
function stopsOf({ stops }: ActView): Stop[] {
  const boss = stops.find(({ boss, round }) => boss && round === props.here) ?? stops.at(-1)!
  return [...stops.filter(({ boss }) => !boss), boss]
}

const passed = ({ round }: Stop) => props.here === null || round < props.here
const villainAt = (stop: Stop, act: ActView) => stop.villain ?? (stop.boss ? act.boss : null)
const labelOf = (stop: Stop, act: ActView) =>
  `Round ${stop.round}: ${villainAt(stop, act)?.name ?? (stop.stop && STOPS[stop.stop]) ?? (stop.boss ? 'a boss' : 'a fork')}`

const STOPS = { forge: 'a forge', camp: 'a camp', pedlar: 'the pedlar', encounter: 'an encounter' }
</script>

<template>
  <ol class="road" aria-label="The road">
    <li v-for="act in acts" :key="act.id">
      <ol>
        <li
          v-for="stop in stopsOf(act)"
          :key="stop.round"
          class="stop"
          :class="{ boss: stop.boss, passed: passed(stop) }"
          :aria-current="stop.round === here && 'step'"
          tabindex="-1"
        >
          <span class="spot" aria-hidden="true">
            <ArtPicture
              v-if="villainAt(stop, act)"
              :name="villainPortrait(villainAt(stop, act)!.id, passed(stop) ? 'hurt' : null)"
            />
            <ArtPicture v-else-if="stop.stop" :name="pictureOf('stop', stop.stop)" />
            <b v-else-if="stop.boss" class="display">?</b>
          </span>
          <b class="label card" :class="{ above: named }">{{ labelOf(stop, act) }}</b>
        </li>
      </ol>
      <b :class="named ? 'act' : 'unseen'">{{ act.name }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
}

.road {
  justify-content: center;
}

.road > li {
  flex: none;
  text-align: center;
}

.stop {
  --size: var(--stop);

  position: relative;
  display: grid;
  place-content: center;
  width: calc(var(--size) + 0.22 * var(--stop));
  height: calc(1.4 * var(--stop));
}

.boss {
  --size: calc(1.35 * var(--stop));
}

.stop::before {
  position: absolute;
  inset: 46% 0;
  background: var(--edge);
  content: '';
}

.passed::before {
  background: var(--brass);
}

.spot {
  position: relative;
  display: grid;
  overflow: hidden;
  width: var(--size);
  height: var(--size);
  border: 0.1rem solid var(--ink);
  border-radius: 50%;
  background: var(--cream);
  color: var(--ink);
  font-size: calc(0.7 * var(--stop));
}

.spot > * {
  place-self: center;
}

.spot:empty {
  background: var(--edge);
  scale: 0.5;
}

picture {
  width: 100%;
}

.boss .spot {
  background: #cdb6f5;
}

.passed .spot {
  background: var(--brass);
}

[aria-current='step'] .spot {
  z-index: 1;
  background: var(--ball);
  box-shadow:
    0 0 0 0.12rem var(--ball),
    0 0 0 0.2rem var(--ink);
}

.label {
  position: absolute;
  z-index: 6;
  top: 100%;
  left: 50%;
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  font-size: 0.9rem;
  white-space: nowrap;
  pointer-events: none;
  translate: -50%;
}

.above {
  top: auto;
  bottom: 100%;
}

/* Out of sight, but still there for a screen reader. */
.stop:not(:hover, :focus) .label {
  opacity: 0;
}

.act {
  font-size: 0.8rem;
}
</style>
