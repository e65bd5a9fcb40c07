<script setup lang="ts">
import type { SeatInfo } from '#shared/games'
import { hasSets, type Side } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import PlayerName from '../../../faces/PlayerName.vue'

defineProps<{ board: TennisView; seats: readonly SeatInfo[] }>()

const SIDES: readonly Side[] = [0, 1]
</script>

<template>
  <div class="scoreboard">
    <table aria-label="Score">
      <tbody>
        <tr v-for="side in SIDES" :key="side" :style="{ '--paint': `var(--seat-${side})` }">
          <th scope="row">
            <PlayerName :who="seats.filter((_, seat) => seat % 2 === side)" />
          </th>
          <td class="serve">
            <i
              v-if="board.server !== null && board.server % 2 === side"
              role="img"
              aria-label="Serving"
            />
          </td>
          <td
            v-for="({ games, tiebreak }, set) in hasSets(board.setup.format) ? board.sets : []"
            :key="set"
            class="set"
            :class="{ won: games[side] > games[1 - side]! }"
          >
            <span class="unseen">Set {{ set + 1 }}: </span>{{ games[side]
            }}<sup v-if="tiebreak">{{ tiebreak[side] }}</sup>
          </td>
          <template v-if="board.winner === null || board.retired !== null">
            <td v-if="hasSets(board.setup.format)" class="games">
              <span class="unseen">Games: </span>{{ board.games[side] }}
            </td>
            <td class="points">
              <span class="unseen">Points: </span
              ><span :key="board.points[side]" data-points>{{ board.points[side] }}</span>
            </td>
          </template>
          <td v-else-if="!hasSets(board.setup.format)" class="points">
            {{ board.winner === side ? 'Won' : '' }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="board.call" :key="board.call.text" class="call display" :class="board.call.stakes">
      {{ board.call.text }}
    </p>
  </div>
</template>

<style scoped>
.scoreboard {
  /* Its two rows fill the header, and the type is sized by them. */
  --row: calc(var(--head) / 2 - 0.3rem);

  display: flex;
  flex: none;
  align-items: center;
}

table {
  position: relative;
  overflow: hidden;
  border: 0.13rem solid var(--brass);
  border-radius: var(--radius);
  border-spacing: 0;
  background: var(--ink);
  color: var(--cream);
}

th,
td {
  height: var(--row);
  padding: 0 0.35rem;
  font-size: calc(var(--row) * 0.56);
  font-weight: 900;
  line-height: 1;
  text-align: center;
  white-space: nowrap;
}

tr + tr > * {
  border-top: 0.08rem solid #46524a;
}

th {
  --face: calc(var(--row) * 0.8);

  min-width: 9rem;
  max-width: clamp(17rem, 100vw - 47rem, 21.5rem);
  padding-left: 0.7rem;
  background: linear-gradient(90deg, var(--paint) 0.4rem, transparent 0);
  text-align: left;
}

.serve i {
  display: block;
  width: 0.8rem;
  height: 0.8rem;
  border-radius: 50%;
  background: var(--ball);
}

.serve {
  width: 1.5rem;
}

.set {
  min-width: 1.6rem;
  color: #b4c2b7;
  font-weight: 600;
}

.won {
  color: inherit;
  font-weight: 900;
}

sup {
  font-size: 0.6rem;
}

.games {
  width: var(--row);
  background: #2b5a43;
  font-size: calc(var(--row) * 0.85);
}

.points {
  width: calc(var(--row) * 1.8);
  background: var(--cream);
  color: var(--ink);
  font-family: var(--display);
  font-size: calc(var(--row) * 0.6);
  font-synthesis: none;
}

[data-points] {
  display: block;
  font-size: calc(var(--row) * 1.12);
  line-height: 0.85;
  animation: pop calc(0.3s * var(--pace));
}

.call {
  max-width: 5.6rem;
  padding: 0.35rem 0.7rem;
  border: var(--outline);
  border-left: 0;
  border-radius: 0 var(--radius) var(--radius) 0;
  background: var(--brass);
  color: var(--ink);
  font-size: 1.1rem;
  overflow-wrap: normal;
  animation: pop calc(0.3s * var(--pace));
}

.break {
  background: var(--ball);
}

.call:is(.set, .match) {
  background: #ff8a75;
  color: var(--ink);
}
</style>
