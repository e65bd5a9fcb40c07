<script setup lang="ts">
import type { RivalId, Stop } from '#shared/tennis/tour'
import ArtPicture from '../../../art/ArtPicture.vue'
import PlayerFace from '../../../faces/PlayerFace.vue'
import AppIcon from '../../../ui/AppIcon.vue'

defineProps<{ stops: readonly Stop[] }>()

const shown = defineModel<RivalId>({ required: true })

const labelOf = ({ name, beaten, open }: Stop, nth: number) =>
  open ? `${name}, ${beaten ? 'beaten' : 'next'}` : `Rival ${nth + 1}, not yet met`
</script>

<template>
  <fieldset>
    <legend class="unseen">Rivals</legend>
    <label v-for="(stop, nth) in stops" :key="stop.id" :class="{ unmet: !stop.open }">
      <ArtPicture class="court" :name="`courts/${stop.id}`" fit="xMinYMin slice" />
      <input
        v-model="shown"
        type="radio"
        name="rival"
        :value="stop.id"
        :aria-label="labelOf(stop, nth)"
      />
      <PlayerFace :who="stop" :mood="stop.beaten ? 'glum' : 'calm'" />
      <b class="mark display" :class="{ beaten: stop.beaten }" aria-hidden="true">
        <AppIcon v-if="stop.beaten" name="check" />
        <template v-else>{{ nth + 1 }}</template>
      </b>
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: flex;
  gap: var(--space-2);
}

label {
  --face: clamp(2.6rem, 9vh, 4.6rem);

  position: relative;
  display: grid;
  flex: 1;
  place-content: center;
  padding: 0.35rem;
  border: var(--outline);
  border-radius: var(--radius);
  isolation: isolate;
}

.court {
  position: absolute;
  z-index: -1;
  width: 100%;
  height: 100%;
  border-radius: calc(var(--radius) - 0.1rem);
}

label:has(:checked) {
  box-shadow:
    0 0 0 0.2rem var(--ball),
    0 0 0 0.3rem var(--ink);
}

.unmet .court {
  filter: brightness(0.45);
}

.unmet :deep(.player-face svg) {
  filter: brightness(0);
}

input {
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
  outline-offset: 0.5rem;
}

.mark {
  position: absolute;
  top: 0.2rem;
  left: 0.2rem;
  display: grid;
  place-content: center;
  width: 1.5rem;
  height: 1.5rem;
  border: 0.1rem solid var(--ink);
  border-radius: 50%;
  background: var(--cream);
  color: var(--ink);
}

.beaten {
  background: var(--ball);
}
</style>
