<script setup lang="ts">
import { computed } from 'vue'
import type { GameInfo } from '#shared/games'
import { call, useAnswer } from '../services/bridge'
import PlayerName from '../faces/PlayerName.vue'
import { PLAY_ACTIONS } from './actions'
import { useStart } from './start'
import { wayOut } from './words'
import AppButton from '../ui/AppButton.vue'

/** The way on from the end of an event's game. On a games night, that is straight to the next. */
const props = defineProps<{ game: GameInfo }>()

const event = props.game.event!.id
const { answer: view } = useAnswer('event', () => ({ event }))
const night = computed(() => (view.value && 'night' in view.value ? view.value.night : undefined))
const next = computed(() => (night.value?.closing ? undefined : night.value?.matches[0]))

const back = computed(() => {
  if (!night.value) return wayOut(props.game).name
  if (view.value!.endedAt !== null) return 'On to the ceremony'
  return night.value.closing ? 'Closing time' : 'Table'
})

const sides = computed(() =>
  next.value?.sides.map((side) =>
    side.flatMap((id) => view.value!.entrants.find((one) => one.id === id)!.members),
  ),
)
const playNext = useStart(() => call('playFixture', { event, fixture: next.value!.fixture }))
</script>

<template>
  <AppButton
    v-if="sides"
    class="next"
    tone="primary"
    icon="play"
    :action="PLAY_ACTIONS.again"
    @click="playNext"
  >
    Next:
    <template v-for="(side, index) in sides" :key="index">
      {{ index > 0 ? ' v ' : '' }}
      <PlayerName :who="side" />
    </template>
  </AppButton>
  <AppButton
    :tone="sides ? undefined : 'primary'"
    icon="trophy"
    :action="PLAY_ACTIONS.back"
    :to="wayOut(game).to"
    >{{ back }}</AppButton
  >
</template>

<style scoped>
.next {
  --face: 1.6rem;

  flex: 1 1 0;
  max-width: fit-content;
}

.next > :deep(span) {
  display: flex;
  align-items: center;
  gap: 0.5em;
  overflow-wrap: normal;
  white-space: nowrap;
}

.next :deep(.player-name) {
  min-width: 0;
}
</style>
