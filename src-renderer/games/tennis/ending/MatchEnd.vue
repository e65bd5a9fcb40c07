<script setup lang="ts">
import { computed } from 'vue'
import type { Courtside } from '#shared/events/courtside'
import type { ViewOf } from '#shared/games'
import { hostOf } from '#shared/tennis/tour'
import { FORMAT_NAMES, rulesName, sideName } from '#shared/tennis/words'
import { inPairOrder } from '#shared/words'
import { call, useAnswer } from '../../../services/bridge'
import PlayerFace from '../../../faces/PlayerFace.vue'
import { PLAY_ACTIONS } from '../../../play/actions'
import EndCard from '../../../play/EndCard.vue'
import { useStart } from '../../../play/start'
import AppButton from '../../../ui/AppButton.vue'
import BackersVerdict from '../night/BackersVerdict.vue'
import MatchStats from '../review/MatchStats.vue'
import RivalSays from '../tour/RivalSays.vue'
import TourWayOn from '../tour/TourWayOn.vue'
import MatchStory from './MatchStory.vue'

const props = defineProps<{ view: ViewOf<'tennis'>; night: Courtside | null }>()

const board = computed(() => props.view.board)
const winners = computed(() =>
  inPairOrder(
    props.view.seats.filter((_, seat) => seat % 2 === board.value.winner),
    ({ name }) => name,
  ),
)
const personWon = computed(() => winners.value.some(({ level }) => !level))
const title = computed(
  () =>
    `${sideName(board.value.setup.players, board.value.winner!)} ${winners.value.length > 1 ? 'win' : 'wins'}${props.night?.final ? ' the night' : ''}`,
)

const onTour = hostOf(props.view.seats) !== undefined
const tour = onTour ? useAnswer('tourResult', () => ({ game: props.view.id })).answer : undefined

const swapPartners = useStart(() => call('swapPartners', { game: props.view.id }))
</script>

<template>
  <EndCard
    class="match-end"
    :view
    :title
    again="Rematch"
    :celebrate="personWon && board.retired === null"
  >
    <template #art>
      <div class="winners">
        <PlayerFace v-for="(who, index) in winners" :key="index" :who mood="cheering" />
      </div>
    </template>
    <template #result>
      <span data-result>{{ view.summary }}</span>
      <span class="soft"
        >{{ FORMAT_NAMES[board.setup.format] }}, {{ rulesName(board.setup).toLowerCase() }}</span
      >
    </template>
    <BackersVerdict v-if="night" :night />
    <div class="body">
      <MatchStory :view :brief="onTour"><RivalSays v-if="tour" :result="tour" /></MatchStory>
      <MatchStats :view narrow />
    </div>
    <template v-if="onTour" #again><TourWayOn :game="view" :result="tour" /></template>
    <template v-else-if="view.mode === 'doubles'" #beside-again>
      <AppButton icon="swap" :action="PLAY_ACTIONS.swapPartners" @click="swapPartners"
        >Swap partners</AppButton
      >
    </template>
  </EndCard>
</template>

<style scoped>
.match-end {
  --end-width: 62rem;
}

.body {
  display: grid;
  grid-template-columns: 1fr 21rem;
  align-items: start;
  gap: var(--space-5);
}

.body > :first-child {
  align-self: stretch;
}

.winners {
  --face: 5.6rem;

  display: flex;
  flex: none;
  gap: var(--space-2);
}

/* The backers' line takes its room from the faces. */
.match-end:has(.verdicts) .winners {
  --face: 4.4rem;
}

@media (max-height: 560px) {
  .winners {
    --face: 4.4rem;
  }
}
</style>
