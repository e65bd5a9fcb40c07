<script setup lang="ts">
import { computed, nextTick, provide, useTemplateRef, watch } from 'vue'
import type { ViewOf } from '#shared/games'
import { useNotices } from '../../app/notices'
import GameTools from '../../play/GameTools.vue'
import MomentBanner from '../../play/MomentBanner.vue'
import { useGame } from '../../play/store'
import { inDialog } from '../../ui/focus'
import { selectorOf } from '../../ui/input/actions'
import { useAction } from '../../ui/input/keys'
import { RUN_ACTIONS } from './actions'
import AttackField from './table/AttackField.vue'
import DiceBucket from './table/DiceBucket.vue'
import DiceTray from './table/DiceTray.vue'
import DieFace from './pieces/DieFace.vue'
import { useDrag } from './table/drag'
import EndRound from './table/EndRound.vue'
import { useHand } from './table/hand'
import HeroStand from './table/HeroStand.vue'
import LairGround from './pieces/LairGround.vue'
import { usePlayer } from './table/player'
import RaceStrip from './table/RaceStrip.vue'
import RewardCards from './rewards/RewardCards.vue'
import { accountOf, playOut, useScene } from './table/round'
import RoundStrip from './table/RoundStrip.vue'
import RunEnd from './ending/RunEnd.vue'
import RunHint from './table/RunHint.vue'
import { TABLE } from './table/table'
import VillainStand from './table/VillainStand.vue'

const props = defineProps<{ view: ViewOf<'hero-run'> }>()

const game = useGame()
const screen = useTemplateRef('screen')
const board = computed(() => props.view.board)
const turn = computed(() => `${board.value.round} ${board.value.seat}`)
const ended = computed(() => board.value.phase === 'over' && !game.replaying)
const scene = useScene()
const banner = computed(() => scene.moment ?? scene.call)
const player = usePlayer(() => board.value)
const hand = useHand(player)
const drag = useDrag(hand)
provide(TABLE, { hand, drag, play: player.play })
useAction(RUN_ACTIONS.putDown, hand.clear, () => hand.heldDie ?? hand.waitingDie)

game.direct(async (next, show) => {
  if (next.kind !== 'hero-run') return
  await playOut({ scene, show, screen: screen.value!, next: next.board, events: next.events })
  useNotices().announce(accountOf(next.events, next.board))
})

/** A die that is played leaves the page, and would take the focus with it. */
async function keepFocus(): Promise<void> {
  await nextTick()
  if (!screen.value || ended.value || game.replaying || inDialog()) return
  const find = (selector: string) => screen.value!.querySelector<HTMLElement>(selector)
  if (hand.selected !== null) find(`[data-target="${hand.selected}"] button`)?.focus()
  else if (document.activeElement === document.body)
    (find('[data-die]') ?? find(selectorOf(RUN_ACTIONS.end)))?.focus()
}

watch(() => [props.view, hand.selected, hand.waiting], keepFocus, {
  immediate: true,
  flush: 'post',
})
</script>

<template>
  <div ref="screen" class="run" :inert="ended">
    <header>
      <h1>
        Round {{ board.round }}<small v-if="board.roundCap"> of {{ board.roundCap }}</small>
      </h1>
      <RaceStrip v-if="board.seats.length > 1" :board :seats="view.seats" />
      <GameTools :view><RunHint v-if="!view.noCoach" :view /></GameTools>
    </header>
    <div class="lair">
      <LairGround />
      <VillainStand v-if="board.villain" :key="`villain ${turn}`" :villain="board.villain" />
      <RewardCards v-if="board.phase === 'reward'" class="front" :offers="board.offers" />
      <AttackField
        v-else
        :key="turn"
        class="front"
        :rectangles="board.rectangles"
        :counted="scene.counted"
      />
    </div>
    <div class="between">
      <slot v-if="game.replaying" />
      <RoundStrip v-else :board />
    </div>
    <div class="camp">
      <HeroStand
        :who="view.seats[board.seat]!"
        :runner="board.seats[board.seat]!"
        :seat="board.seat"
        :scene
        :coming="board.end"
      />
      <DiceTray :key="turn" :board />
      <div class="side"><DiceBucket /><EndRound :end="board.end" /></div>
    </div>
    <MomentBanner v-if="banner" :moment="banner" />
    <DieFace
      v-if="drag.die"
      class="dragged"
      :face="drag.die"
      :style="{ translate: `${drag.x}px ${drag.y}px` }"
    />
  </div>
  <RunEnd v-if="ended" :view />
</template>

<style scoped>
@media (max-height: 560px) {
  :global(:root:has(.run)) {
    --rows: 34;
  }
}

.run {
  display: grid;
  grid-template: 3rem minmax(0, 1fr) 2.8rem min(17.4rem, 43%) / 100%;
  height: 100%;
  background: var(--ground);
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
  padding: 0 var(--space-4);
  background: var(--ground-deep);
}

header > :not(ol) {
  flex: none;
}

h1 {
  font-size: 1.7rem;
}

small {
  font-size: 1rem;
}

/* On a wide window the pieces stay together, in the middle. */
.lair,
.between,
.camp {
  display: grid;
  gap: 0.6rem;
  padding-inline: max(1rem, 50% - 35rem);
}

.lair {
  position: relative;
  grid-template: 100% / 13rem 1fr;
  container-type: size;
  overflow: clip;
  border-block: var(--outline);
}

.front {
  position: relative;
}

.camp {
  grid-template: 100% / 12rem 1fr 13rem;
  padding-bottom: 0.7rem;
}

.side {
  display: grid;
  grid-template-rows: 1.15fr 1fr;
  gap: 0.6rem;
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
