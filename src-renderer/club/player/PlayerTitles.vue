<script setup lang="ts">
import { computed } from 'vue'
import type { Title } from '#shared/trophies'
import { date } from '../../ui/format'
import TrophyMedal from '../../trophies/TrophyMedal.vue'
import AppButton from '../../ui/AppButton.vue'
import { useKept } from '../../ui/visits/visits'

const props = defineProps<{ titles: readonly Title[] }>()

const FIRST_SHOWN = 4

const all = useKept('all titles', false)
const shown = computed(() => (all.value ? props.titles : props.titles.slice(0, FIRST_SHOWN)))
</script>

<template>
  <section v-if="titles.length > 0" class="row" aria-label="Titles">
    <RouterLink
      v-for="{ eventId, name, at } in shown"
      :key="eventId"
      class="title card"
      :to="`/events/${eventId}`"
    >
      <TrophyMedal id="title" />
      <span
        ><b class="display">{{ name }}</b> Won on {{ date(at) }}</span
      >
    </RouterLink>
    <AppButton v-if="titles.length > FIRST_SHOWN" tone="quiet" small @click="all = !all">{{
      all ? 'Only the latest' : `All ${titles.length} titles`
    }}</AppButton>
  </section>
</template>

<style scoped>
.title {
  --medal: 3.4rem;

  display: flex;
  align-items: center;
  gap: var(--space-3);
  max-width: 24rem;
  padding: var(--space-2) var(--space-4) var(--space-2) var(--space-2);
  background: var(--brass);
  font-size: var(--size-s);
  font-weight: 800;
  text-decoration: none;
}

b {
  display: block;
  font-size: var(--size-l);
}

.title:hover b {
  text-decoration: underline;
}
</style>
