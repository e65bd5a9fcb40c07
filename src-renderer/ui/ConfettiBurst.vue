<script setup lang="ts">
const COLOURS = ['--ball', '--seat-0', '--seat-1', '--brass', '--seat-2', '--cream']

const pieces = Array.from({ length: 36 }, (_, index) => ({
  left: `${100 * Math.random()}%`,
  background: `var(${COLOURS[index % COLOURS.length]})`,
  '--drift': `${16 * Math.random() - 8}rem`,
  '--spin': `${4 * Math.random() - 2}turn`,
  '--seconds': `${1.8 + 1.6 * Math.random()}s`,
}))
</script>

<template>
  <div class="confetti" aria-hidden="true">
    <i v-for="(style, index) in pieces" :key="index" :style />
  </div>
</template>

<style scoped>
.confetti {
  position: fixed;
  z-index: 15;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

i {
  position: absolute;
  top: -2rem;
  width: 0.7rem;
  height: 1.1rem;
  border: 0.1rem solid var(--ink);
  border-radius: 0.15rem;
  animation: fall calc(var(--seconds) * var(--pace)) ease-in;
}

@keyframes fall {
  to {
    transform: translate(var(--drift), 110vh) rotate(var(--spin));
  }
}
</style>
