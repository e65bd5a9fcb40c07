<script setup lang="ts">
import { computed, provide, useTemplateRef } from 'vue'
import type { ViewOf } from '#shared/games'
import { useNotices } from '../../ui/notices'
import MomentBanner from '../../play/MomentBanner.vue'
import { useGame } from '../../play/store'
import { useAction } from '../../ui/input/keys'
import { RUN_ACTIONS } from './actions'
import { totalsOf } from './effects/amounts'
import RunEnd from './ending/RunEnd.vue'
import ActMap from './map/ActMap.vue'
import PipDie from './pieces/PipDie.vue'
import StopStage from './rewards/StopStage.vue'
import ForkStage from './road/ForkStage.vue'
import PackBar from './road/PackBar.vue'
import SceneCurtain from './road/SceneCurtain.vue'
import { useTip } from './road/tips'
import { accountOf } from './round/cues/account'
import { useChase } from './round/hero/chase'
import { useDrag } from './round/hand/drag'
import { useKeptFocus } from './round/hand/focus'
import { useHand } from './round/hand/hand'
import HeroCamp from './round/hero/HeroCamp.vue'
import LairStage from './round/lair/LairStage.vue'
import { playOut } from './round/cues/play-out'
import { usePlayer } from './round/hand/player'
import RoundStrip from './round/header/RoundStrip.vue'
import RunHeader from './round/header/RunHeader.vue'
import { useScene } from './round/cues/scene'
import { ROUND } from './round/hand/context'

const props = defineProps<{ view: ViewOf<'hero-run'> }>()

const game = useGame()
const screen = useTemplateRef('screen')
const board = computed(() => props.view.board)
const sitter = computed(() => props.view.seats[board.value.seat]!)
const turn = computed(() => `${board.value.round} ${board.value.seat}`)
/** A stop that takes the stage. A prize is chosen in front of the villain who paid it. */
const halt = computed(() => (board.value.stop?.kind === 'prize' ? null : board.value.stop))
const ended = computed(() => board.value.phase === 'over' && !game.replaying)
const scene = useScene()
const banner = computed(() => scene.moment ?? scene.call)
const chase = game.replaying ? undefined : useChase(() => props.view)
const tip = useTip(
  () => board.value,
  () => (game.personsTurn ? String(sitter.value.playerId ?? 'guest') : null),
)

/** What the traits and relics would do if the round ended, and what they have just done to the roll. */
const effects = computed(() => {
  const { rectangles, end } = board.value
  const rolled = props.view.cues.flatMap((cue) => (cue.type === 'dealt' ? cue.effects : []))
  return end ? totalsOf({ rectangles, effects: [...rolled, ...end.effects] }) : []
})

const player = usePlayer(() => board.value)
const hand = useHand(player)
const drag = useDrag(hand)
provide(ROUND, { hand, drag, play: player.play })
useKeptFocus(screen, hand, () => props.view)
useAction(
  RUN_ACTIONS.putDown,
  hand.clear,
  () => hand.pickedDie ?? hand.waitingDie ?? hand.aim.begun,
)

game.direct(async (next, show) => {
  if (next.kind !== 'hero-run') return
  await playOut({ scene, show, screen: screen.value!, shown: board.value }, next.board, next.cues)
  useNotices().announce(accountOf(next.cues, next.board))
})
</script>

<template>
  <div
    ref="screen"
    class="run"
    :inert="ended"
    :style="{ '--seat': `var(--seat-${board.seat})` }"
    :data-tip="tip?.about"
  >
    <RunHeader :view :chase />
    <StopStage v-if="halt" :key="`stop ${turn}`" :board :stop="halt" :rolling="scene.wager" />
    <template v-else-if="board.phase === 'fork'">
      <ActMap v-if="board.map" :key="`map ${turn}`" :view :map="board.map" />
      <ForkStage v-else :key="`fork ${turn}`" :board :road="board.road!" />
    </template>
    <LairStage v-else :key="`lair ${turn}`" :board :scene :effects />
    <div class="between">
      <slot v-if="game.replaying" />
      <RoundStrip v-else :view :tip />
    </div>
    <PackBar v-if="halt || board.phase === 'fork'" :view />
    <HeroCamp v-else :key="`camp ${turn}`" :view :scene :effects :chase />
    <MomentBanner v-if="banner" :moment="banner" />
    <SceneCurtain v-if="scene.curtain" :curtain="scene.curtain" :cheered="!sitter.level" />
    <PipDie
      v-if="drag.die"
      class="dragged"
      :face="drag.die"
      :style="{ translate: `${drag.x}px ${drag.y}px` }"
    />
  </div>
  <RunEnd v-if="ended" :view :chase />
</template>

<style scoped>
@media (max-height: 560px) {
  :global(:root:has(.run)) {
    --rows: 34;
  }
}

.run {
  /* On a wide window the pieces stay together, in the middle. */
  --margin: max(1rem, 50vw - 35rem);

  display: grid;
  grid-template: 3rem minmax(0, 1fr) 2.8rem auto / 100%;
  height: 100%;
  background: var(--ground);
}

.between {
  display: grid;
  padding-inline: var(--margin);
}

[data-tip='traits'] :deep([data-part='traits']),
[data-tip='fierce'] :deep([data-part='traits']),
[data-tip='hardships'] :deep([data-part='hardships']),
[data-tip='coming'] :deep([data-part='coming']),
[data-tip='ways'] :deep([data-part='ways']),
[data-tip='map-button'] :deep([data-part='map-button']:not(:focus-visible)),
[data-tip='relics'] :deep([data-part='relics']),
[data-tip='power'] :deep([data-part='power']:not(:focus-visible)) {
  border-radius: var(--radius);
  outline: 0.15rem dashed light-dark(#c26a00, var(--ball));
  outline-offset: 0.15rem;
}

.dragged {
  --die: 3.2rem;

  position: fixed;
  z-index: 9;
  top: -1.6rem;
  left: -1.6rem;
  pointer-events: none;
  will-change: translate;
}
</style>
