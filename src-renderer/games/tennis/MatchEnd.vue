<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import { FORMAT_NAMES, rulesName, sideName } from '#shared/tennis/words'
import EndCard from '../../play/EndCard.vue'
import MatchStats from './MatchStats.vue'
import { faceOf } from './members'

const props = defineProps<{ view: ViewOf<'tennis'> }>()

const board = computed(() => props.view.board)
const winners = computed(() =>
  props.view.seats.flatMap((who, seat) =>
    seat % 2 === board.value.winner ? faceOf(seat, who) : [],
  ),
)
const title = computed(
  () =>
    `${sideName(board.value.setup.players, board.value.winner!)} ${winners.value.length > 1 ? 'win' : 'wins'}`,
)
</script>

<template>
  <EndCard :view :title again="Rematch" :celebrate="board.retired === null">
    <template #art>
      <div class="winners" :style="{ background: `var(--seat-${board.winner})` }">
        <img v-for="(face, index) in winners" :key="index" :src="face" alt="" />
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
  display: flex;
  flex: none;
  padding: 0.1rem var(--space-2);
  border: var(--outline);
  border-radius: var(--radius-l);
}

img {
  width: 5.2rem;
}
</style>
