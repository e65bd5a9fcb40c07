<script setup lang="ts">
import { RouterLink, type RouteLocationRaw } from 'vue-router'
import type { PlayerRef } from '#shared/club'
import PlayerName from '../faces/PlayerName.vue'
import { firstFrameDrawn } from '../ui/first-frame'
import { control, type Action } from '../ui/input/actions'
import KeyCap from '../ui/KeyCap.vue'

/** One way to play a game, on Home. Its `line` says where `who` stands in it, and its slot takes short cuts. */
defineProps<{
  name: string
  /** Said before the name of the first way, which is the game itself. */
  game?: string
  line: string
  who?: readonly PlayerRef[]
  /** Without it, a press is `open`. */
  to?: RouteLocationRaw
  action?: Action
}>()
defineEmits<{ open: [] }>()
</script>

<template>
  <div class="way">
    <div class="words">
      <h3>
        <component
          :is="to ? RouterLink : 'button'"
          :to
          class="opener"
          :aria-label="game && `${game}: ${name}`"
          v-bind="control(action)"
          @click="$emit('open')"
          >{{ name }}<KeyCap :action
        /></component>
      </h3>
      <p class="soft">{{ line }}</p>
    </div>
    <div class="art" aria-hidden="true"><slot v-if="firstFrameDrawn" name="art" /></div>
    <div class="over">
      <PlayerName v-if="who?.length" class="who" :who />
      <div v-if="$slots.default" class="short-cuts"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.way {
  position: relative;
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
  row-gap: 0;
  border: var(--outline);
  border-radius: 0.8rem;
  background: #fffdf5;
}

.way:has(.opener:hover) {
  background: var(--ball);
}

.art,
.over {
  grid-area: 1 / 1;
}

.art {
  position: relative;
  isolation: isolate;
  overflow: hidden;
  border-bottom: var(--outline);
  border-radius: 0.65rem 0.65rem 0 0;
  container-type: size;
}

.over {
  z-index: 2;
  display: flex;
  flex-direction: column;
  align-items: start;
  padding: 0.3rem 0.3rem 0.7rem;
  container-type: size;
  pointer-events: none;
}

.who {
  --face: 1.4rem;

  padding: 0.15rem 0.5rem 0.15rem 0.2rem;
  border: 0.1rem solid var(--ink);
  border-radius: 0.55rem;
  background: var(--cream);
  font-size: 0.85rem;
  font-weight: 800;
  line-height: 1.1;
  white-space: nowrap;
}

.short-cuts {
  display: flex;
  align-self: stretch;
  justify-content: center;
  gap: 0.2rem;
  margin-top: auto;
}

/* One alone keeps to the corner, clear of the face in the picture. */
.short-cuts > :deep(:only-child) {
  margin: 0 0 -0.2rem auto;
}

/* In an upright picture, the room is above the face. */
@container (aspect-ratio < 0.85) {
  .short-cuts:has(> :only-child) {
    align-self: start;
    margin-top: 0.3rem;
  }
}

.short-cuts > :deep(.button) {
  flex: 0 1 auto;
  padding-inline: var(--short-cut-padding, 0.5em);
  font-size: var(--short-cut-size, var(--size-s));
  white-space: nowrap;
  pointer-events: auto;
}

.words {
  grid-area: 2 / 1;
  padding: 0.35rem var(--space-2) 0.4rem;
}

p {
  line-height: 1.15;
}

.opener {
  display: flex;
  align-items: center;
  gap: 0.35rem;
  font-size: var(--way-name);
  outline: none;
  text-align: left;
  text-decoration: none;
}

/* The whole tile is the control. */
.opener::after {
  position: absolute;
  z-index: 1;
  inset: -0.15rem;
  border-radius: 0.8rem;
  content: '';
}

.opener:focus-visible::after {
  outline: 0.22rem solid var(--focus);
  outline-offset: 0.08rem;
}
</style>
