<script setup lang="ts">
export interface Moment {
  readonly text: string
  readonly tone: 'gold' | 'alarm' | 'plain'
}

defineProps<{ moment: Moment }>()
</script>

<template>
  <div :key="moment.text" class="moment" :class="moment.tone" aria-hidden="true">
    <svg v-if="moment.tone !== 'plain'" viewBox="-100 -50 200 100" preserveAspectRatio="none">
      <path
        d="M0-48 12-27 40-44 41-22 76-33 66-12 98-4 70 8 84 31 48 24 42 46 16 29-2 49-17 29-44 44-48 23-85 29-69 8-98-5-66-13-77-35-41-23-38-45-13-27z"
      />
    </svg>
    <p class="display">{{ moment.text }}</p>
  </div>
</template>

<style scoped>
.moment {
  --paint: var(--cream);

  position: absolute;
  z-index: 8;
  top: 24%;
  left: 50%;
  width: max-content;
  max-width: 70%;
  animation: pop calc(0.3s * var(--pace));
  pointer-events: none;
  rotate: -2deg;
  translate: -50% -50%;
}

.gold {
  --paint: #ffd84d;
}

.alarm {
  --paint: #ff8a75;
}

svg {
  position: absolute;
  inset: -80% -24%;
  width: 148%;
  height: 260%;
  fill: var(--paint);
}

path {
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 0.2rem;
  vector-effect: non-scaling-stroke;
}

p {
  position: relative;
  padding: 0.3rem 1.3rem;
  color: var(--ink);
  font-size: 2.2rem;
  text-align: center;
}

.plain p {
  border: var(--outline);
  border-radius: var(--radius-l);
  background: var(--paint);
  box-shadow: var(--lift);
  font-size: 1.7rem;
}
</style>
