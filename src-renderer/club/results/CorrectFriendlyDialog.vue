<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { GameInfo, TypedFriendly } from '#shared/games'
import { sideName } from '#shared/tennis/words'
import { attempt } from '../../services/bridge'
import { oneAtATime } from '../../services/one-at-a-time'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import FriendlyScore from './FriendlyScore.vue'

const props = defineProps<{ game: GameInfo; typed: TypedFriendly }>()
const emit = defineEmits<{ close: [] }>()

const players = props.game.seats.map(({ name }) => name)
const sides = ([0, 1] as const).map((value) => ({ value, name: sideName(players, value) }))
const winner = ref(props.typed.winner)
const score = ref(props.typed.score)
const names = computed((): [string, string] => [
  sides[winner.value]!.name,
  sides[1 - winner.value]!.name,
])
const problem = ref('')
watch([winner, score], () => (problem.value = ''))

const correct = oneAtATime(async () => {
  const input = { game: props.game.id, winner: winner.value, score: score.value }
  const result = await attempt('correctFriendly', input)
  if (result.ok) emit('close')
  else problem.value = result.message
})
</script>

<template>
  <AppDialog title="Correct this result" :problem @close="$emit('close')" @submit="correct">
    <ChoiceGroup v-model="winner" class="sides" label="Who won" :options="sides" />
    <FriendlyScore
      v-model="score"
      :names
      :format="typed.format"
      :problem
      @other-side-won="winner = 1 - winner"
    />
    <p class="soft">
      It keeps its place and its date{{ game.voided ? ', and counts again' : '' }}.
    </p>
    <template #actions
      ><AppButton tone="primary" icon="check" submit>Correct it</AppButton></template
    >
  </AppDialog>
</template>

<style scoped>
.sides :deep(label) {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
