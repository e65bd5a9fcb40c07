<script setup lang="ts">
import { computed } from 'vue'
import AppBadge from '../ui/AppBadge.vue'
import AppIcon from '../ui/AppIcon.vue'
import { useEvent } from './context'

const props = defineProps<{ id: number }>()

const { entrant } = useEvent()
const shown = computed(() => entrant(props.id))
</script>

<template>
  <span>
    <template v-if="shown.members.some(({ level }) => level)">
      <AppIcon name="robot" /><span class="unseen">Computer:</span>{{ ' ' }}
    </template>
    <bdi>{{ shown.name }}</bdi>{{ ' ' }}
    <AppBadge v-if="shown.members.some(({ retired }) => retired)">Retired</AppBadge>
  </span>
</template>

<style scoped>
span:not(.unseen) {
  position: relative;
}
</style>
