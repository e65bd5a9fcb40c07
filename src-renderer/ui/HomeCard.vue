<script setup lang="ts">
import { control, type Action } from './input/actions'
import KeyCap from './KeyCap.vue'

/** A large picture that leads to something to play. Its slot takes a button for something else. */
defineProps<{ name: string; line: string; to: string; action: Action }>()
</script>

<template>
  <section class="game card">
    <div class="art" aria-hidden="true"><slot name="art" /></div>
    <div class="words">
      <div>
        <h2>
          <RouterLink :to v-bind="control(action)">{{ name }}<KeyCap :action /></RouterLink>
        </h2>
        <p class="soft">{{ line }}</p>
      </div>
      <slot />
    </div>
  </section>
</template>

<style scoped>
.game {
  position: relative;
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
  row-gap: 0;
}

.game:has(h2 a:hover) {
  background: var(--ball);
}

.art {
  position: relative;
  overflow: hidden;
  border-bottom: var(--outline);
  border-radius: 0.95rem 0.95rem 0 0;
  container-type: size;
}

.words {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
}

h2 a {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: min(2.2rem, 2.45vw);
  outline: none;
  text-decoration: none;
}

/* The whole card is the link. */
h2 a::after {
  position: absolute;
  inset: -0.15rem;
  border-radius: var(--radius-l);
  content: '';
}

h2 a:focus-visible::after {
  box-shadow:
    0 0 0 0.15rem #fff,
    0 0 0 0.35rem var(--focus);
}

.words > :deep(.button) {
  position: relative;
}
</style>
