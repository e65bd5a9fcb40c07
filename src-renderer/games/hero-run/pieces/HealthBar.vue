<script setup lang="ts">
import AppIcon from '../../../ui/AppIcon.vue'

/** `safe` is what ending the round would leave. */
const props = defineProps<{ health: number; most: number; safe?: number }>()

const scaleOf = (points: number) => `${Math.max(0, points) / props.most} 1`
</script>

<template>
  <div
    class="health"
    role="meter"
    aria-label="Health"
    :aria-valuenow="health"
    aria-valuemin="0"
    :aria-valuemax="most"
  >
    <i class="risked" :style="{ scale: scaleOf(health) }" />
    <i class="safe" :style="{ scale: scaleOf(Math.min(health, safe ?? health)) }" />
    <b><AppIcon name="heart" filled /> {{ health }}/{{ most }}</b>
  </div>
</template>

<style scoped>
.health {
  position: relative;
  overflow: hidden;
  border: var(--outline);
  border-radius: var(--radius);
  background: #e6dbb8;
  color: var(--ink);
  font-size: 1.05rem;
  text-align: center;
}

b {
  position: relative;
}

i {
  position: absolute;
  inset: 0;
  transform-origin: left;
  transition: scale calc(0.25s * var(--pace));
}

.risked {
  background: repeating-linear-gradient(-45deg, #ff8a75 0 0.3rem, #ffd0c6 0 0.6rem);
}

.safe {
  background: #7fdc8f;
}
</style>
