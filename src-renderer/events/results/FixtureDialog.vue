<script setup lang="ts">
import { ref, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { EVENT_ACTIONS } from '../actions'
import { useChange, useEvent } from '../context'
import { FORMAT_PARTS } from '../formats'
import ResultFields from './ResultFields.vue'

/** Every way to settle an open fixture: play it, type its result in, or give it away. */
const props = defineProps<{ id: number }>()
const emit = defineEmits<{ close: [] }>()

const { view, fixtures, play } = useEvent()
const { problem, change, forget } = useChange(() => emit('close'))
// As it was on opening. Should a deadline close it meanwhile, the dialog stays to say so.
const { fixture, sides, length, example, underWay, begun, noPlaying, canCancel } =
  fixtures.value.get(props.id)!
const winner = ref(sides[0][0]!)
const typed = ref(true)
const score = ref('')

watch([winner, typed, score], forget)

const noun = FORMAT_PARTS[view.value.kind].fixture
const hows = [
  { value: true, name: 'Played elsewhere' },
  { value: false, name: `By ${view.value.givenAway}` },
]

function record(): void {
  if (typed.value) void change('typeResult', { fixture, winner: winner.value, score: score.value })
  else
    void change('concede', { fixture, loser: sides[sides[0].includes(winner.value) ? 1 : 0][0]! })
}

async function playHere(): Promise<void> {
  emit('close')
  await play(fixture)
}
</script>

<template>
  <AppDialog :title="`Settle the ${noun}`" :problem @close="$emit('close')" @submit="record">
    <p v-if="noPlaying">{{ noPlaying }}, so it cannot be played here.</p>
    <AppButton v-else icon="play" :action="EVENT_ACTIONS.play" @click="playHere">
      {{ underWay === null ? 'Play it here' : 'Continue it' }}: {{ length.toLowerCase() }}
    </AppButton>
    <ResultFields
      v-model:winner="winner"
      v-model:score="score"
      label="Or say who won"
      :sides
      :of="{ fixture }"
      :example
      :winner-only="!typed"
      :problem
    >
      <ChoiceGroup v-model="typed" label="How" hide-label :options="hows" />
    </ResultFields>
    <p class="soft">
      It counts in this event {{ typed && view.terms.countTyped ? 'and in the records' : 'only' }},
      shows in the club log, and can be corrected.
      <b v-if="begun">The game under way {{ typed ? 'is dropped' : 'ends here' }}.</b>
    </p>
    <template #actions>
      <AppButton v-if="canCancel" tone="quiet" @click="change('cancelChallenge', { fixture })"
        >Cancel the {{ noun }}</AppButton
      >
      <AppButton :tone="begun ? 'danger' : 'primary'" icon="check" submit>Record it</AppButton>
    </template>
  </AppDialog>
</template>
