<script setup lang="ts">
import AppButton from '../../../ui/AppButton.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import type { IconName } from '../../../ui/icons'

/** A sentence of a match's story. With `replay`, it offers to show the moment. */
defineProps<{ icon: IconName; replay?: string }>()
</script>

<template>
  <li>
    <AppIcon :name="icon" class="icon" />
    <p><slot /></p>
    <AppButton
      v-if="replay"
      icon="play"
      label="Watch this moment"
      tone="quiet"
      small
      :to="replay"
    />
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 1.5rem 1fr auto;
  align-items: center;
  gap: var(--space-2);
  line-height: 1.15;
}

.icon {
  color: var(--trim);
  font-size: 1.2rem;
}
</style>
