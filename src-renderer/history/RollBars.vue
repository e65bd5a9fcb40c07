<script setup lang="ts">
import { computed } from 'vue'
import type { Fairness } from '#shared/club'

const props = defineProps<{ die: Fairness }>()

const top = computed(() => 1.1 * Math.max(props.die.faceRange.high, ...props.die.faces))
const height = (times: number) => `${(100 * times) / top.value}%`
const isOutside = (times: number) =>
  times < props.die.faceRange.low || times > props.die.faceRange.high
const label = computed(
  () =>
    `Chance gives each face ${props.die.faceRange.low} to ${props.die.faceRange.high} times. From 1 up they came ${props.die.faces.join(', ')} times.`,
)
</script>

<template>
  <details>
    <summary>
      <span class="bars" role="img" :aria-label="label">
        <i
          class="band"
          :style="{
            bottom: height(die.faceRange.low),
            height: height(die.faceRange.high - die.faceRange.low),
          }"
        />
        <i
          v-for="(times, index) in die.faces"
          :key="index"
          class="bar"
          :class="{ outside: isOutside(times) }"
          :style="{ height: height(times) }"
          :data-face="die.sides < 20 || index === 0 || index % 5 === 4 ? index + 1 : ''"
        />
      </span>
    </summary>
    <p class="soft">{{ label }}</p>
  </details>
</template>

<style scoped>
summary {
  display: block;
  cursor: pointer;
}

p {
  width: min(17rem, 18vw);
  white-space: normal;
}

.bars {
  position: relative;
  display: flex;
  align-items: end;
  gap: 0.15rem;
  width: min(17rem, 18vw);
  height: 3.2rem;
  margin-bottom: 1rem;
  border-bottom: 0.07rem solid var(--edge);
}

.band {
  position: absolute;
  z-index: 1;
  inset-inline: -0.3rem;
  border-block: 0.1rem dashed var(--text);
  background: color-mix(in srgb, var(--text) 14%, transparent);
}

.bar {
  position: relative;
  flex: 1;
  border-radius: 0.15rem 0.15rem 0 0;
  background: var(--chart-1);
}

.outside {
  background: repeating-linear-gradient(45deg, var(--chart-0) 0 0.2rem, var(--panel) 0 0.3rem);
}

.bar::after {
  position: absolute;
  inset: 100% -0.5rem auto;
  color: var(--text-soft);
  content: attr(data-face);
  font-size: 0.7rem;
  font-style: normal;
  text-align: center;
}
</style>
