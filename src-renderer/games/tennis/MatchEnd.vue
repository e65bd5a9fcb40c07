<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import { FORMAT_NAMES, rulesName, sideName } from '#shared/tennis/words'
import PlayerFace from '../../faces/PlayerFace.vue'
import EndCard from '../../play/EndCard.vue'
import MatchStats from './MatchStats.vue'

const props = defineProps<{ view: ViewOf<'tennis'> }>()

const board = computed(() => props.view.board)
const winners = computed(() =>
  props.view.seats.filter((_, seat) => seat % 2 === board.value.winner),
)
const personWon = computed(() => winners.value.some(({ level }) => !level))
const title = computed(
  () =>
    `${sideName(board.value.setup.players, board.value.winner!)} ${winners.value.length > 1 ? 'win' : 'wins'}`,
)
</script>

<template>
  <EndCard :view :title again="Rematch" :celebrate="personWon && board.retired === null">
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
    <MatchStats :view />
  </EndCard>
</template>

<style scoped>
.winners {
  --face: 5.6rem;

  display: flex;
  flex: none;
  gap: var(--space-2);
}
</style>
