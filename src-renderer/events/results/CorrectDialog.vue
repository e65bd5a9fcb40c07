<script setup lang="ts">
import { ref, watch } from 'vue'
import type { ResultLine } from '#shared/events/event'
import { moment } from '../../ui/format'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useChange, useEvent } from '../context'
import ResultFields from './ResultFields.vue'

const props = defineProps<{ line: ResultLine }>()
const emit = defineEmits<{ close: []; undo: [] }>()

const { view } = useEvent()
const { problem, warned, change, forget } = useChange(() => emit('close'))
const { sides, example, givenAway, ...was } = props.line.typed!
const winner = ref(was.winner)
const score = ref(was.score)

// A warning is about one correction, and must not confirm another.
watch([winner, score], forget)

function correct(): void {
  const input = { result: props.line.id, winner: winner.value, score: score.value }
  void change('correctResult', { ...input, confirmed: warned.value })
}
</script>

<template>
  <AppDialog title="Correct this result" :problem @close="$emit('close')" @submit="correct">
    <p>
      <b>{{ line.text }}</b>
    </p>
    <p v-if="line.correction" class="soft">
      Until {{ moment(line.correction.at) }} it was “{{ line.correction.was }}”.
    </p>
    <ResultFields
      v-model:winner="winner"
      v-model:score="score"
      label="Who won"
      :of="{ result: line.id }"
      :sides
      :example
      :problem
    />
    <p class="soft">
      It keeps its place and its date{{ line.voided ? ', and counts again' : '' }}.
      <template v-if="givenAway && example"
        >With no score, it stays a {{ view.givenAway }}.</template
      >
    </p>
    <template #actions>
      <AppButton v-if="line.correction" tone="quiet" @click="$emit('undo')"
        >Undo the correction</AppButton
      >
      <AppButton :tone="warned ? 'danger' : 'primary'" icon="check" submit>{{
        warned ? 'Go ahead' : 'Correct it'
      }}</AppButton>
    </template>
  </AppDialog>
</template>
