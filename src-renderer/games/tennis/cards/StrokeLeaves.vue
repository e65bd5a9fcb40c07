<script setup lang="ts">
import type { SeatInfo } from '#shared/games'
import type { Card, Reply } from '#shared/tennis/view'
import { REACHES, SHOT_NAMES } from '#shared/tennis/words'
import PlayerFace from '../../../faces/PlayerFace.vue'

/** What a stroke leaves each opponent, by their faces. The one who is aimed at is framed. */
const props = defineProps<{ option: Card; seats: readonly SeatInfo[] }>()

function wordsFor({ reach, least, habit }: Reply): string {
  const shot = habit && SHOT_NAMES[habit]
  if (props.option.foreseen)
    return shot ? `${reach === 'none' ? 'misses' : 'lands'} a ${shot}` : REACHES[reach]
  if (shot) return props.option.leaves.length > 1 ? `${shot}: ${least}` : `${shot} needs ${least}`
  return reach === 'calm' ? `${least} with Calm` : `needs ${least}`
}
</script>

<template>
  <span class="replies" :class="{ pair: option.leaves.length > 1 }">
    <span
      v-for="reply in option.leaves"
      :key="reply.seat"
      class="reply"
      :class="{
        aimed: reply.seat === (option.stroke.aim ?? reply.seat),
        beaten: reply.reach === 'none',
      }"
    >
      <PlayerFace :who="seats[reply.seat]" />
      <span class="unseen">{{ seats[reply.seat]!.name }}: </span>
      <span>{{ wordsFor(reply) }}</span>
    </span>
  </span>
</template>

<style scoped>
.replies {
  --face: 1.1rem;

  display: grid;
  grid-column: 1 / -1;
  gap: 0.05rem;
  font-size: 0.85rem;
  font-weight: 700;
  line-height: 1;
  overflow-wrap: normal;
  text-align: left;
  white-space: normal;
}

.pair {
  white-space: nowrap;
}

.reply {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  padding: 0.05rem;
  border-radius: 0.4rem;
}

.aimed {
  outline: 0.1rem solid;
  outline-offset: -0.05rem;
  font-weight: 900;
}

.beaten > :last-child {
  padding: 0.1rem 0.3rem;
  border-radius: 0.3rem;
  background: var(--ink);
  color: var(--ball);
}
</style>
