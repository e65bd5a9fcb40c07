<script setup lang="ts">
import KeyCap from '../ui/KeyCap.vue'

defineProps<{ name: string; line: string; to: string; shortcut: string }>()
</script>

<template>
  <section class="game card">
    <div class="art" aria-hidden="true"><slot /></div>
    <div class="words">
      <div>
        <h2>
          <RouterLink :to :aria-keyshortcuts="shortcut"
            >{{ name }}<KeyCap :name="shortcut"
          /></RouterLink>
        </h2>
        <p class="soft">{{ line }}</p>
      </div>
      <div class="aside"><slot name="aside" /></div>
    </div>
  </section>
</template>

<style scoped>
.game {
  position: relative;
  display: grid;
  grid-template-rows: 1fr auto;
}

.game:has(a:hover) {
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
  padding: var(--space-3) var(--space-4);
}

a {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  font-size: 2.2rem;
  outline: none;
  text-decoration: none;
}

/* The whole card is the link. */
a::after {
  position: absolute;
  inset: -0.15rem;
  border-radius: var(--radius-l);
  content: '';
}

a:focus-visible::after {
  box-shadow:
    0 0 0 0.15rem #fff,
    0 0 0 0.35rem var(--focus);
}

.aside {
  position: relative;
  flex: none;
}
</style>
