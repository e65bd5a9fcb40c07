<script setup lang="ts">
import ArtPicture from '../art/ArtPicture.vue'

/** A trophy's picture, or with the id `title` an event's cup, on a medal `--medal` wide. */
defineProps<{ id: string; unearned?: boolean }>()
</script>

<template>
  <span class="medal" :class="{ unearned }">
    <ArtPicture :name="`trophies/${id}`" />
  </span>
</template>

<style scoped>
.medal {
  --size: var(--medal, 4rem);

  display: grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: var(--size);
  border: calc(var(--size) / 30) solid var(--ink);
  border-radius: 50%;
  background: var(--cream);
  box-shadow: inset 0 0 0 calc(var(--size) / 16) var(--brass);
}

picture {
  width: 74%;
}

.unearned {
  border-color: var(--edge);
  border-style: dashed;
  background: #d9d6c8;
  box-shadow: none;
  opacity: 0.7;
}

.unearned picture {
  filter: grayscale(1);
}
</style>
