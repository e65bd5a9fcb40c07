<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import { hostOf } from '#shared/tennis/tour'
import { useGame } from '../../../play/store'
import type { Choice } from '../cards/choice'
import AimLine from './AimLine.vue'
import CourtCrowd from './CourtCrowd.vue'
import CourtGround from './CourtGround.vue'
import CourtHand from './CourtHand.vue'
import CourtPlayer from './CourtPlayer.vue'
import { dieSpotOf, placeAt, racketOf } from './geometry'
import { moodOnCourt } from './moods'
import { fallOnCourt, type Scene } from './scene'
import { closenessOf, tensionOf } from './tension'
import TwentyDie from './TwentyDie.vue'

const props = defineProps<{
  view: ViewOf<'tennis'>
  scene: Scene
  choice: Choice
  final?: boolean
}>()

const game = useGame()
const board = computed(() => props.view.board)
const turn = computed(() => board.value.turn)
const fall = computed(() => fallOnCourt(board.value, props.scene))
const ball = computed(
  () => props.scene.ball ?? (turn.value && racketOf(turn.value.seat, props.view.seats.length)),
)

/** The die being rolled or, with the app's dice, the last stroke's, left where it landed. */
const die = computed(() => {
  const { stroke, die: rolling } = props.scene
  if (stroke) return rolling && { ...rolling, stroke }
  const [last] = board.value.latest
  const rests = !board.value.held && (props.view.dice === 'app' || game.replaying)
  return rests && last?.type === 'stroke' ? { value: last.roll, stroke: last } : null
})

const OUTCOMES = { in: 'In', missed: 'Net', broke: 'Broken' }

const tag = computed(() => {
  const { value, stroke } = die.value!
  if (board.value.held) return { text: 'New die', tone: '' }
  return value === null
    ? { text: `Needs ${stroke.needs}`, tone: '' }
    : { text: OUTCOMES[stroke.outcome], tone: stroke.outcome }
})

/** The chosen stroke, for as long as a person has yet to play it. */
const lined = computed(() =>
  game.personsTurn && !props.scene.stroke ? props.choice.chosen?.stroke : undefined,
)

function aimFor(seat: number) {
  if (game.personsTurn && props.choice.targets.includes(seat))
    return props.choice.picked.aim === seat ? 'aimed' : 'open'
  return props.view.seats.length === 4 && turn.value?.receiver === seat ? 'receives' : undefined
}
</script>

<template>
  <div class="court piece" :style="{ '--tension': closenessOf(board) }">
    <CourtGround :host="hostOf(view.seats)" />
    <CourtCrowd :tension="tensionOf(board)" :full="final" />
    <AimLine v-if="lined?.aim !== undefined" :stroke="lined" :from="turn!.seat" :to="lined.aim" />
    <CourtPlayer
      v-for="(_, seat) in view.seats"
      :key="seat"
      :view
      :seat
      :mood="moodOnCourt(board, scene, seat)"
      :says="fall?.seat === seat ? fall.line : undefined"
      :aim="aimFor(seat)"
      @aim="game.busy || choice.aimAt(seat)"
    />
    <CourtHand v-for="(_, seat) in board.held" :key="seat" :board :seat :playing="scene.stroke" />
    <div
      v-if="die"
      class="spot"
      :style="placeAt(dieSpotOf(die.stroke.seat, board.held ? 'held' : view.dice))"
    >
      <div class="roll" :class="{ resting: !scene.stroke }">
        <TwentyDie
          data-part="die"
          :value="die.value"
          :paint="die.value === 20 ? '#ffd84d' : `var(--seat-${die.stroke.seat})`"
        />
        <p class="tag" :class="tag.tone">{{ tag.text }}</p>
      </div>
    </div>
    <div v-if="ball" class="spot flying" data-part="ball" :style="placeAt(ball)">
      <svg class="ball" viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17" />
        <path d="M8 9c8 6 8 16 0 22M32 9c-8 6-8 16 0 22" />
      </svg>
      <p v-if="board.ball && !scene.ball" class="tag pace" :class="{ pressed: board.ball.pressed }">
        <span class="unseen">The ball's difficulty is </span>{{ board.ball.difficulty
        }}{{ board.ball.pressed ? ', pressed' : '' }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.court {
  position: absolute;
  inset: 0;
  overflow: clip;
  container-type: size;
}

/* The lights go down around the court as more hangs on the point. */
.court::after {
  position: absolute;
  inset: 0;
  background: radial-gradient(transparent 55%, #5a0f0a80);
  content: '';
  opacity: calc(var(--tension) / 3);
  pointer-events: none;
  transition: opacity calc(0.5s * var(--pace));
}

.spot {
  position: absolute;
  z-index: 3;
  width: 0;
  pointer-events: none;
}

.flying {
  will-change: translate;
}

.roll {
  display: grid;
  justify-items: center;
  width: 6.2rem;
  translate: -50% -55%;
}

.resting {
  scale: 0.75;
}

.tag {
  width: max-content;
  padding: 0 0.55rem;
  border: 0.12rem solid var(--ink);
  border-radius: 1rem;
  background: var(--cream);
  color: var(--ink);
  font-size: 1rem;
  font-weight: 900;
}

.in {
  background: var(--ball);
}

.missed,
.broke,
.pressed {
  background: #ffb0a3;
}

.ball {
  width: 1.6rem;
  fill: var(--ball);
  stroke: var(--ink);
  stroke-width: 3.5;
  translate: -50% -50%;
}

.ball path {
  fill: none;
  stroke-width: 2;
}

.pace {
  position: absolute;
  top: -2.5rem;
  font-size: 0.9rem;
  translate: -50%;
}
</style>
