<script setup lang="ts">
/** Text that holds scores. It wraps between sets, and never inside one. */
defineProps<{ text: string }>()

const SET = /((?:\d+|AD)-(?:\d+|AD)(?:\(\d+\))?)/
</script>

<template>
  <span v-for="(part, index) in text.split(SET)" :key="index" :class="{ set: index % 2 }">{{
    part
  }}</span>
</template>

<style scoped>
.set {
  white-space: nowrap;
}
</style>
