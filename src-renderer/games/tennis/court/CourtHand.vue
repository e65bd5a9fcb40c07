<script setup lang="ts">
import { computed } from 'vue'
import type { StrokeCue } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import { list } from '#shared/words'
import { handOf, placeAt } from './geometry'
import HeldDie from './HeldDie.vue'

/** `playing` is the stroke being played out, whose die has left the hand. */
const props = defineProps<{ board: TennisView; seat: number; playing: StrokeCue | null }>()

const hand = computed(() => props.board.held![props.seat]!)
const seats = computed(() => props.board.setup.players.length)
const spent = computed(() =>
  props.playing?.seat === props.seat ? hand.value.indexOf(props.playing.roll) : -1,
)
const fresh = computed(() => {
  const [last] = props.board.latest
  const own = !props.playing && last?.type === 'stroke' && last.seat === props.seat
  return own ? hand.value.indexOf(last.stroke.draw!) : -1
})
</script>

<template>
  <div
    class="hand"
    :class="{ singles: seats === 2 }"
    :style="placeAt(handOf(seat, seats))"
    role="img"
    :aria-label="`${board.setup.players[seat]} holds ${list(hand.map(String))}`"
  >
    <span v-for="(die, place) in hand" :key="place" :class="{ fresh: place === fresh }">
      <HeldDie :value="place === spent ? null : die" :paint="`var(--seat-${seat})`" />
    </span>
  </div>
</template>

<style scoped>
.hand {
  --die: min(18cqh, 5.8cqw);

  position: absolute;
  z-index: 2;
  display: flex;
  pointer-events: none;
  transform: translate(-50%, -50%);
}

.singles {
  --die: min(20cqh, 8cqw);
}

span {
  flex: none;
  width: var(--die);
  margin-inline: calc(var(--die) * -0.05);
}

.fresh {
  animation: pop calc(0.4s * var(--pace));
  filter: drop-shadow(0 0 0.3rem #fffbd0);
}
</style>
