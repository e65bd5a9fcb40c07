<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Turn } from '#shared/tennis/view'
import FitName from '../../../ui/FitName.vue'

/** Whose turn it is and what the chosen stroke `needs`, large enough to read from across a room. */
const props = defineProps<{ view: ViewOf<'tennis'>; turn: Turn; needs?: number }>()

const who = computed(() => props.view.seats[props.turn.seat]!)
</script>

<template>
  <div class="turn card" :style="{ background: `var(--seat-${turn.seat})` }" data-turn>
    <FitName class="who display" :name="who.name" />
    <span v-if="who.level">is choosing</span>
    <span v-else class="task">
      <span>{{ view.board.ball ? 'to return' : 'to serve' }} <b class="display">needs</b></span>
      <b class="needs display">{{ needs }}</b>
    </span>
    <small v-if="turn.breaksUpTo > 0 && !view.board.held"
      >{{ turn.breaksUpTo === 1 ? 'A 1' : `1 to ${turn.breaksUpTo}` }} breaks the racket</small
    >
  </div>
</template>

<style scoped>
.turn {
  display: grid;
  flex: none;
  grid-template-columns: 100%;
  align-content: center;
  /* It takes the width that the cards can spare. */
  width: clamp(11rem, 100vw - 55rem, 16rem);
  padding: 0 var(--space-2);
  font-size: 1.05rem;
  font-weight: 800;
  line-height: 1;
  text-align: center;
  white-space: nowrap;
}

.who {
  font-size: 3.2rem;
  line-height: 1.05;
}

.task {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
}

.task span b {
  display: block;
  font-size: 1.7rem;
  line-height: 1;
}

.needs {
  font-size: 4.2rem;
  line-height: 0.85;
}

small {
  font-size: 0.72rem;
  font-weight: 900;
}
</style>
