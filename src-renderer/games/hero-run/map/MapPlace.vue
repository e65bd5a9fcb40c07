<script setup lang="ts">
import type { PlaceView } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import type { Action } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import EffectToken from '../effects/EffectToken.vue'
import { pictureOf } from '../pieces/pictures'
import { villainPortrait } from '../portraits'

/** A place on the map, `--spot` wide. `action` is the key of the card that goes there. */
defineProps<{ place: PlaceView; action?: Action }>()
</script>

<template>
  <button class="place" :class="[place.state, place.villain?.grade ?? 'stop']">
    <span class="medal piece">
      <ArtPicture
        :name="
          place.villain
            ? villainPortrait(place.villain.id, place.state === 'visited' ? 'hurt' : null)
            : pictureOf('stop', place.kind)
        "
      />
    </span>
    <span v-if="place.villain && place.state !== 'visited'" class="holds">
      <span>
        <EffectToken
          v-for="trait in place.villain.traits"
          :key="trait.id"
          kind="trait"
          :of="trait"
        />
      </span>
      <EffectToken v-if="place.villain.prize" kind="prize" :of="place.villain.prize" />
    </span>
    <b class="label">
      <KeyCap :action /><AppIcon v-if="place.state === 'visited'" name="check" />
      {{ place.name }}
    </b>
    <slot />
  </button>
</template>

<style scoped>
.place {
  --token: calc(0.4 * var(--spot));

  width: var(--spot);
  height: var(--spot);
  border-radius: 50%;
  outline-color: #fff;
  outline-offset: 0.3rem;
  transition: scale calc(0.15s * var(--pace));
}

.place:hover {
  scale: 1.08;
}

.medal {
  position: absolute;
  inset: 0;
  overflow: hidden;
  border: var(--outline);
  border-radius: inherit;
  background: #cfe3c4;
}

picture {
  width: 100%;
}

.stop {
  border-radius: 24%;
}

.stop .medal {
  padding: 3% 5% 7%;
  background: var(--cream);
}

.fierce .medal {
  background: #ff9d86;
}

/* Spikes, so that a fierce villain is told by its shape. */
.fierce::before {
  position: absolute;
  inset: -16%;
  background: #e8483a;
  clip-path: var(--spikes);
  content: '';
  forced-color-adjust: none;
}

.open .medal {
  box-shadow:
    0 0 0 0.2rem var(--ball),
    0 0 1.1rem 0.4rem var(--ball);
}

.visited .medal {
  background: var(--brass);
}

.closed :is(.medal, .holds),
.closed::before {
  filter: grayscale(1) brightness(0.62);
}

.closed {
  scale: 0.8;
}

.closed:hover {
  scale: 0.88;
}

.holds {
  position: absolute;
  inset: -6% -27% auto;
  display: flex;
  align-items: start;
  justify-content: space-between;
}

.holds > span:first-child {
  display: grid;
}

.label {
  position: absolute;
  top: 84%;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 0.25em;
  width: max-content;
  padding: 0.05rem 0.4rem;
  border: 0.08rem solid var(--ink);
  border-radius: 0.4rem;
  background: var(--ink);
  color: var(--cream);
  font-size: 0.8rem;
  line-height: 1.15;
  translate: -50%;
}

.open .label {
  background: var(--ball);
  color: var(--ink);
}

.label kbd {
  line-height: 1.1;
}

.closed .label {
  font-weight: 600;
  text-decoration: line-through;
}
</style>
