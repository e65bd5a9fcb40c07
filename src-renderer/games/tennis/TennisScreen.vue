<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { ViewOf } from '#shared/games'
import type { Stroke } from '#shared/tennis/types'
import { call } from '../../services/bridge'
import { brief } from '../../ui/format'
import { useNotices } from '../../ui/notices'
import GameTools from '../../play/GameTools.vue'
import MomentBanner from '../../play/MomentBanner.vue'
import { useGame } from '../../play/store'
import AppButton from '../../ui/AppButton.vue'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { TENNIS_ACTIONS } from './actions'
import ChanceBar from './scoreboard/ChanceBar.vue'
import { useChoice } from './cards/choice'
import { useCoach } from './coach'
import { useCoachWarning } from './coach-warning'
import { accountOf, commentaryOn, strokeLine, windUp, withFall } from './court/commentary'
import MatchEnd from './ending/MatchEnd.vue'
import BackersStand from './night/BackersStand.vue'
import { useCourtside } from './night/courtside'
import FinalCall from './night/FinalCall.vue'
import NightBilling from './night/NightBilling.vue'
import { playOut } from './court/rally'
import RollPad from './cards/RollPad.vue'
import { useScene } from './court/scene'
import ScoreBoard from './scoreboard/ScoreBoard.vue'
import ShotDock from './cards/ShotDock.vue'
import TennisCourt from './court/TennisCourt.vue'
import { audienceOf } from './court/audience'

const props = defineProps<{ view: ViewOf<'tennis'> }>()

const game = useGame()
const notices = useNotices()
const stage = useTemplateRef('stage')
const pad = useTemplateRef('pad')
const board = computed(() => props.view.board)
const realDice = computed(() => props.view.dice === 'real')
const ended = computed(() => board.value.winner !== null && !game.replaying)
const scene = useScene()
const choice = useChoice(() => board.value.turn)
const coach = useCoach(() => props.view, choice)
const warning = useCoachWarning(() => props.view)
const { night, back } = useCourtside(props.view)

/** With real dice the pad stands where a call would linger, and the scoreboard makes it alone. */
const banner = computed(() => scene.moment ?? (realDice.value ? null : scene.call))

const commentary = computed(() => {
  const { latest, setup, server, fall } = board.value
  const names = setup.players.map(brief)
  if (scene.stroke)
    return withFall(scene.fall, (scene.rolling ? windUp : strokeLine)(scene.stroke, names))
  if (coach.advice) return coach.advice
  return latest.length > 0
    ? withFall(fall, commentaryOn(latest, names))
    : `${setup.players[server ?? 0]} serves first.`
})

game.direct(async (next, show) => {
  if (next.kind !== 'tennis') return
  await playOut({
    scene,
    show,
    court: stage.value!,
    audience: audienceOf(props.view.seats, night.value),
    shown: board.value,
    next: next.board,
    cues: next.cues,
    tumble: !realDice.value,
  })
  notices.announce(accountOf(next.board, !game.replaying && next.moves < props.view.moves))
})

const hit = (stroke: Stroke, roll?: number) =>
  game.move((at) => call('playStroke', { ...at, stroke, roll }))

/** With real dice a card only chooses the stroke: the number rolled plays it. */
function pick(stroke: Stroke): void {
  if (realDice.value) choice.adopt(stroke)
  else void hit(stroke)
}

async function rolled(roll: number): Promise<void> {
  if ((await game.settled()) && choice.chosen) await hit(choice.chosen.stroke, roll)
}

/** Takes back the last thing entered, which may be a digit that has not been played. */
const undo = () =>
  pad.value?.pending ? pad.value.forget() : game.move((at) => call('undoRoll', at))

// Undo takes back the number alone: the stroke, its aim and its effects are chosen again.
watch(
  () => props.view,
  (now, before) => {
    const [undone] = before.board.latest
    if (now.moves < before.moves && !game.replaying && undone?.type === 'stroke') {
      choice.adopt({ ...undone.stroke, roll: undefined })
    }
  },
)

// History's Undo leads here. It names a position, so that coming back to this page undoes no more.
const { query } = useRoute()
onMounted(() => query.undo === String(props.view.position) && undo())
</script>

<template>
  <div
    class="tennis"
    :class="{ replay: game.replaying, 'at-night': night, final: night?.final }"
    :inert="ended"
  >
    <h1 class="unseen">D20 Tennis</h1>
    <header>
      <ScoreBoard :board :seats="view.seats" />
      <GameTools :view>
        <template v-if="!game.replaying">
          <AppButton
            v-if="realDice"
            icon="undo"
            :action="TENNIS_ACTIONS.undo"
            tone="quiet"
            small
            :disabled="!view.canUndoRoll && !pad?.pending"
            @click="undo"
            >Undo</AppButton
          >
          <template v-if="!view.noCoach">
            <AppButton
              icon="bulb"
              :action="TENNIS_ACTIONS.hint"
              tone="quiet"
              small
              :disabled="!game.personsTurn"
              @click="warning.before(coach.hint)"
              >Hint</AppButton
            >
            <AppButton
              icon="chart"
              label="Chance of winning"
              :action="TENNIS_ACTIONS.chanceBar"
              tone="quiet"
              small
              :aria-pressed="coach.barOn"
              @click="warning.before(coach.toggleBar)"
            />
          </template>
        </template>
      </GameTools>
    </header>
    <div v-if="night" class="courtside">
      <NightBilling :night :title="view.event!.name" />
      <BackersStand v-if="night.sitters.length > 0" :night :board :scene @back="back" />
    </div>
    <div ref="stage" class="stage">
      <TennisCourt :view :scene :choice :final="night?.final" />
      <ChanceBar
        v-if="coach.barOn && coach.chance"
        :chance="coach.chance"
        :players="board.setup.players"
      />
      <RollPad
        v-if="realDice && !game.replaying && choice.chosen"
        ref="pad"
        :option="choice.chosen"
        :breaks-up-to="board.turn!.breaksUpTo"
        :moves="view.moves"
        :faded="game.show !== null"
        @roll="rolled"
      />
      <FinalCall v-if="night?.final && !view.started && !game.busy" :seats="view.seats" />
      <MomentBanner v-if="banner" :moment="banner" />
    </div>
    <p class="commentary" :class="{ long: commentary.length > 125, advice: coach.advice }">
      {{ commentary }}
    </p>
    <div class="dock">
      <slot v-if="game.replaying" />
      <ShotDock v-else-if="board.turn" :view :turn="board.turn" :choice @pick="pick" />
    </div>
  </div>
  <ConfirmDialog
    v-if="warning.waiting"
    title="Ask the coach?"
    action="Ask anyway"
    danger
    @close="warning.cancel"
    @confirm="warning.accept"
  >
    <p>{{ warning.cost }}</p>
  </ConfirmDialog>
  <MatchEnd v-if="ended" :view :night />
</template>

<style scoped>
.tennis {
  --head: 6.2rem;

  display: grid;
  grid-template: var(--head) minmax(0, 1fr) 2.5rem 9.4rem / 100%;
  height: 100%;
  background: var(--ground-deep);
}

.replay {
  grid-template-rows: var(--head) minmax(0, 1fr) 2.5rem 3.4rem;
}

.at-night {
  grid-template-rows: var(--head) auto minmax(0, 1fr) 2.5rem 9.4rem;
}

/* A show court, under lights. */
.final {
  --sky: #141c45;
  --lawn: #22307a;
  --grass: #3558b8;
}

/* A low window gives up some court, so that the type stays large. The end card needs it all. */
@media (max-height: 560px) {
  :global(:root:has(.tennis:not([inert]))) {
    --rows: 35;
  }

  .tennis {
    --head: 4.7rem;
  }

  :global(:root:has(.tennis.at-night:not([inert]))) {
    --rows: 38;
  }
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
  padding: 0 var(--space-4);
}

.stage {
  position: relative;
  border-block: var(--outline);
}

.commentary {
  align-self: center;
  padding: 0 var(--space-4);
  font-size: min(var(--size-m), 1.05rem);
  font-weight: 700;
  line-height: 1.15;
  text-align: center;
}

.long {
  font-size: 0.85rem;
}

.advice {
  color: var(--trim);
}

.dock {
  display: grid;
  grid-template: 100% / 100%;
  padding: 0 var(--space-4) var(--space-4);
}
</style>
