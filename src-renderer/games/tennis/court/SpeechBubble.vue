<script setup lang="ts">
/** What a player on `side` says, beside their head and towards the net. */
defineProps<{ side: number }>()
</script>

<template>
  <p class="bubble" :class="side === 0 ? 'from-left' : 'from-right'" data-says><slot /></p>
</template>

<style scoped>
.bubble {
  position: absolute;
  top: -0.2rem;
  width: max-content;
  max-width: 13rem;
  padding: 0.25rem 0.6rem;
  border: var(--outline);
  border-radius: 0.8rem;
  background: var(--cream);
  color: var(--ink);
  font-size: 1rem;
  font-weight: 800;
  line-height: 1.1;
  pointer-events: none;
  animation: pop calc(0.3s * var(--pace));
}

.from-left {
  left: 105%;
  border-top-left-radius: 0;
}

.from-right {
  right: 105%;
  border-top-right-radius: 0;
}
</style>
