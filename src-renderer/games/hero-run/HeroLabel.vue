<script setup lang="ts">
import ArtPicture from '../../art/ArtPicture.vue'
import { heroPortrait } from './portraits'

defineProps<{ id: string }>()
</script>

<template>
  <span class="hero"><ArtPicture :name="heroPortrait(id)" /><slot /></span>
</template>

<style scoped>
.hero {
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  vertical-align: middle;
}

picture {
  flex: none;
  width: 1.9rem;
  border-radius: 0.4rem;
  background: var(--cream);
}
</style>
