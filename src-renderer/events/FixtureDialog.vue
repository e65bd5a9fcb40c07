<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { OpenFixture } from '#shared/events/event'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { useChange, useEvent } from './context'

/** Every way to settle an open fixture: play it, type its result in, or give it away. */
const props = defineProps<{ fixture: OpenFixture }>()
const emit = defineEmits<{ close: [] }>()

const { view, nameOf, play } = useEvent()
const { problem, change } = useChange(() => emit('close'))
const winner = ref(props.fixture.opponents[0])
const typed = ref(true)
const score = ref('')

const onLadder = view.value.kind === 'ladder'
const hows = [
  { value: true, name: 'Played elsewhere' },
  { value: false, name: onLadder ? 'By forfeit' : 'By walkover' },
]
const sides = computed(() => props.fixture.opponents.map((id) => ({ value: id, name: nameOf(id) })))

// On the winner, so that typing a result and pressing Enter cannot start the match instead.
const winners = useTemplateRef<{ $el: HTMLElement }>('winners')
onMounted(() => winners.value!.$el.querySelector('input')!.focus())

function record(): void {
  const { fixture, opponents } = props.fixture
  if (typed.value) void change('typeResult', { fixture, winner: winner.value, score: score.value })
  else void change('concede', { fixture, loser: opponents.find((id) => id !== winner.value)! })
}
</script>

<template>
  <AppDialog
    :title="onLadder ? 'Settle the challenge' : 'Settle the match'"
    :problem
    @close="$emit('close')"
    @submit="record"
  >
    <AppButton icon="play" shortcut="P" @click="play(fixture.fixture)">
      {{ fixture.underWay === null ? 'Play it here' : 'Continue it' }}:
      {{ fixture.length.toLowerCase() }}
    </AppButton>
    <ChoiceGroup
      ref="winners"
      v-model="winner"
      class="sides"
      label="Or say who won"
      :options="sides"
    />
    <ChoiceGroup v-model="typed" label="How" hide-label :options="hows" />
    <label v-if="typed && fixture.example" class="field">
      <span class="caption">Score, the winner's first</span>
      <input v-model="score" :placeholder="`Such as ${fixture.example}`" />
    </label>
    <p class="soft">
      It counts in this event only, shows in the club log, and can be voided.
      <b v-if="fixture.underWay !== null"
        >The game under way {{ typed ? 'is dropped' : 'ends here' }}.</b
      >
    </p>
    <template #actions>
      <AppButton
        v-if="onLadder && fixture.underWay === null && !fixture.tied"
        tone="quiet"
        @click="change('cancelChallenge', { fixture: fixture.fixture })"
        >Cancel the challenge</AppButton
      >
      <AppButton tone="primary" icon="check" submit>Record it</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.sides :deep(label) {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
