<script setup lang="ts">
import AppIcon from './AppIcon.vue'

/** Folds away choices that few people change. `changed` names any that are in force all the same. */
defineProps<{ changed: readonly (string | false | undefined)[] }>()
</script>

<template>
  <details class="more-options">
    <summary>
      <AppIcon name="down" /><b>More</b>
      <span class="soft">{{ changed.filter(Boolean).join(' · ') }}</span>
    </summary>
    <div class="choices"><slot /></div>
  </details>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: var(--space-3) var(--space-5);
  padding-top: var(--space-2);
}
</style>
