<script setup lang="ts">
import { computed } from 'vue'
import type { Mood } from '../faces/moods'
import PlayerName from '../faces/PlayerName.vue'
import AppBadge from '../ui/AppBadge.vue'
import { useEvent } from './context'

const props = defineProps<{ id: number; mood?: Mood }>()

const { entrant } = useEvent()
const shown = computed(() => entrant(props.id))
</script>

<template>
  <PlayerName class="entrant" :who="shown.members" :mood>
    <template v-if="shown.members.some(({ level }) => level)">
      <span class="unseen">Computer:</span>{{ ' ' }}
    </template>
    {{ shown.name }}
    <AppBadge v-if="shown.members.some(({ retired }) => retired)">Retired</AppBadge>
  </PlayerName>
</template>

<style scoped>
.entrant {
  --face: 1.55em;
}
</style>
