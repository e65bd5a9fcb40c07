<script setup lang="ts">
import { computed, onBeforeUnmount } from 'vue'
import { count } from '#shared/words'
import { useAnswer } from '../services/bridge'
import FaceButton from '../faces/FaceButton.vue'
import { useSettings } from '../services/settings'
import TrophyCabinet from '../trophies/TrophyCabinet.vue'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import EmptyState from '../ui/EmptyState.vue'
import { CLUB_ACTIONS } from './actions'
import PlayerHighlights from './player/PlayerHighlights.vue'
import PlayerMenu from './player/PlayerMenu.vue'
import PlayerProgress from './player/PlayerProgress.vue'
import PlayerRatings from './player/PlayerRatings.vue'
import PlayerTables from './player/PlayerTables.vue'
import PlayerTitles from './player/PlayerTitles.vue'

const props = defineProps<{ id: number }>()

const { answer: profile } = useAnswer('profile', () => ({ player: props.id }))

const lead = computed(() => {
  const { retired, records, titles, trophies } = profile.value!
  if (retired)
    return 'Retired: off the tennis and daily tables and out of set-up, with every game kept.'
  const played = records.reduce((sum, record) => sum + record.played, 0)
  const earned = trophies.filter((trophy) => trophy.earned).length
  return [
    titles.length > 0 && count(titles.length, 'title'),
    earned > 0 && count(earned, 'trophy', 'trophies'),
    played > 0 && `${count(played, 'game')} played`,
  ]
    .filter(Boolean)
    .join(' · ')
})

// All that the menu does changes who set-up offers.
onBeforeUnmount(useSettings().load)
</script>

<template>
  <AppPage v-if="profile" :key="profile.id" :title="profile.name" :lead class="player-page">
    <template #art
      ><FaceButton class="portrait" :who="profile" :action="CLUB_ACTIONS.face"
    /></template>
    <template #actions>
      <AppButton icon="clock" :action="CLUB_ACTIONS.games" :to="`/history?player=${id}`"
        >Games</AppButton
      >
      <AppButton icon="book" :action="CLUB_ACTIONS.collection" :to="`/players/${id}/collection`"
        >Collection</AppButton
      >
      <PlayerMenu :player="profile" />
    </template>
    <PlayerTitles :titles="profile.titles" />
    <EmptyState
      v-if="profile.records.length === 0"
      class="panel"
      icon="trophy"
      :text="`Form, rivals and trophies appear here once ${profile.name} has finished a game.`"
    >
      <AppButton tone="primary" to="/">Play a game</AppButton>
    </EmptyState>
    <TrophyCabinet :profile />
    <PlayerProgress :profile />
    <PlayerHighlights :profile />
    <div class="tables">
      <PlayerRatings :profile />
      <PlayerTables :profile />
    </div>
  </AppPage>
</template>

<style scoped>
.portrait {
  --face: clamp(5.5rem, 17vh, 9rem);
}

.player-page :deep(h1) {
  font-size: clamp(var(--size-xxl), 7vh, 3.8rem);
}

.player-page :deep(h1 + p) {
  font-size: var(--size-l);
}

/* The actions wrap beside the face, so that titles and trophies come straight after it. */
.player-page > :deep(:first-child) {
  flex-wrap: nowrap;
}

.player-page > :deep(:first-child > .row) {
  flex: 0 0 30rem;
  justify-content: end;
  gap: var(--space-2);
}

/* Panels of any height, packed without gaps. */
.tables {
  columns: 26rem 2;
  column-gap: var(--space-4);
}

.tables > :deep(*) {
  margin-bottom: var(--space-4);
  break-inside: avoid;
}
</style>
