<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { ReplaySource } from '#shared/contract/history'
import { call } from '../services/bridge'
import { partsOf } from '../play/games'
import GameStage from '../play/GameStage.vue'
import { useGame } from '../play/store'
import AppButton from '../ui/AppButton.vue'
import { vFocus } from '../ui/focus'
import { REPLAY_ACTIONS } from './actions'

const props = defineProps<{ source: ReplaySource }>()

/** Between moves, on top of their own animation. */
const PAUSE_MS = 450

const game = useGame()
const router = useRouter()
const length = ref(0)
const playing = ref(false)
/** The move last asked for. Answers to earlier asks are dropped. */
const wanted = ref(0)
let asks = 0
let timer: number | undefined

const first = computed(() => (game.shown ? partsOf(game.shown).firstMove : 0))
const atEnd = computed(() => wanted.value >= length.value)

async function goTo(move: number, animated = false): Promise<void> {
  const ask = ++asks
  wanted.value = move
  const frame = await call('replayFrame', { source: props.source, move })
  if (ask !== asks) return
  if (!frame.ok) return void router.replace('/history')
  const { view } = frame.value
  length.value = frame.value.length
  const { firstMove } = partsOf(view)
  if (move < firstMove && firstMove <= length.value) return goTo(firstMove)
  await game.present(animated ? view : { ...view, cues: [] })
  if (playing.value && ask === asks) timer = window.setTimeout(playOn, PAUSE_MS)
}

function playOn(): void {
  if (atEnd.value) playing.value = false
  else void goTo(wanted.value + 1, true)
}

function pause(): void {
  playing.value = false
  clearTimeout(timer)
}

function seek(move: number, animated = false): void {
  pause()
  if (move >= first.value && move <= length.value) void goTo(move, animated)
}

function toggle(): void {
  if (playing.value) return pause()
  playing.value = true
  if (atEnd.value) void goTo(first.value)
  else playOn()
}

game.replaying = true
void goTo(Number(useRoute().query.move ?? 0))

onBeforeUnmount(() => {
  pause()
  asks++
})
</script>

<template>
  <GameStage>
    <div class="controls" role="group" aria-label="Replay">
      <AppButton
        icon="first"
        label="To the start"
        :action="REPLAY_ACTIONS.first"
        tone="quiet"
        small
        @click="seek(first)"
      />
      <AppButton
        icon="back"
        label="Step back"
        :action="REPLAY_ACTIONS.back"
        tone="quiet"
        small
        @click="seek(wanted - 1)"
      />
      <AppButton
        v-focus
        class="play"
        :icon="playing ? 'pause' : 'play'"
        :action="REPLAY_ACTIONS.play"
        tone="primary"
        small
        @click="toggle"
        >{{ playing ? 'Pause' : 'Play' }}</AppButton
      >
      <AppButton
        icon="forward"
        label="Step forward"
        :action="REPLAY_ACTIONS.forward"
        tone="quiet"
        small
        @click="seek(wanted + 1, true)"
      />
      <AppButton
        icon="last"
        label="To the end"
        :action="REPLAY_ACTIONS.last"
        tone="quiet"
        small
        @click="seek(length)"
      />
      <input
        type="range"
        aria-label="Move"
        :min="first"
        :max="length"
        :value="wanted"
        @input="seek(($event.target as HTMLInputElement).valueAsNumber)"
      />
      <b>Move {{ wanted - first }} of {{ length - first }}</b>
    </div>
  </GameStage>
</template>

<style scoped>
.controls {
  display: flex;
  align-items: center;
  align-self: center;
  gap: var(--space-2);
}

.play {
  width: 9rem;
}

input {
  flex: 1;
}

b {
  width: 10rem;
  font-size: 1rem;
  text-align: right;
}
</style>
