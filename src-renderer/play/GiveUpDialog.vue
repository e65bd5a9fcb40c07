<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '#shared/games'
import { call, useAnswer } from '../services/bridge'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import { belongsTo, DIALOG_ACTIONS, nth } from '../ui/input/actions'
import { partsOf } from './games'
import { peopleInPlay } from './seats'

const props = defineProps<{ id: number }>()
/** `done` brings the game as it now stands, or null if it is gone. */
const emit = defineEmits<{ close: []; done: [view: GameView | null] }>()

const { answer: view } = useAnswer('openGame', () => ({ game: props.id }), { settled: true })
const at = () => ({ game: props.id, position: view.value!.position })

const words = computed(() => view.value && partsOf(view.value).givingUp(view.value))
const seats = computed(() => (view.value ? peopleInPlay(view.value) : []))

async function giveUp(seat: number): Promise<void> {
  const result = await call('giveUp', { ...at(), seat })
  if (result.ok) emit('done', result.value)
  else emit('close')
}

async function discard(): Promise<void> {
  if ((await call('discardGame', at())).ok) emit('done', null)
  else emit('close')
}
</script>

<template>
  <ConfirmDialog
    v-if="view && (view.imported || !view.started)"
    title="Discard this game?"
    action="Discard"
    danger
    @close="$emit('close')"
    @confirm="discard"
  >
    <p>
      {{ view.imported ? 'It came from a file' : 'No ball has been hit' }}, so it counts for
      nothing.{{ view.event ? ' The match is still to be played.' : '' }}
    </p>
  </ConfirmDialog>
  <AppDialog
    v-else-if="view && seats.length === 0"
    title="Only computers are left"
    @close="$emit('close')"
  >
    <p>A computer never gives up. Continue the game, and choose Skip to the end from its menu.</p>
  </AppDialog>
  <AppDialog v-else-if="words" :title="words.question" @close="$emit('close')">
    <p>{{ words.cost }}</p>
    <AppButton tone="quiet" @click="$emit('close')">Keep playing</AppButton>
    <AppButton
      v-for="({ name, seat }, index) in seats"
      :key="seat"
      v-bind="belongsTo(name)"
      tone="danger"
      :action="nth(DIALOG_ACTIONS.choose, index)"
      @click="giveUp(seat)"
    >
      {{ name }} {{ words.verb }}
    </AppButton>
  </AppDialog>
</template>
