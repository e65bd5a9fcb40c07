<script setup lang="ts">
import PlayerName from '../faces/PlayerName.vue'

defineProps<{ of: { name: string; playerId: number | null } }>()
</script>

<template>
  <PlayerName :who="of">
    <RouterLink v-if="of.playerId" :to="`/players/${of.playerId}`"
      ><b>{{ of.name }}</b></RouterLink
    >
    <template v-else>{{ of.name }}</template>
  </PlayerName>
</template>
