<script setup lang="ts">
defineProps<{ of: { name: string; playerId: number | null } }>()
</script>

<template>
  <RouterLink v-if="of.playerId" :to="`/players/${of.playerId}`"
    ><b>{{ of.name }}</b></RouterLink
  >
  <span v-else>{{ of.name }}</span>
</template>
