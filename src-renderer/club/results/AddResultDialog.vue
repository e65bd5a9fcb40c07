<script lang="ts">
const nobody = (): Sitter[] => [{ kind: 'guest' }, { kind: 'guest' }]
const blank = () => ({ sides: [nobody(), nobody()], score: '' })

/** It outlasts the dialog: a stray Escape loses nothing, and the next result starts on these terms. */
const draft = reactive({ ...blank(), size: 1, format: 'set' as Format, rated: true })
</script>

<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import type { Sitter } from '#shared/games'
import type { Format } from '#shared/tennis/types'
import { pairName, plural } from '#shared/words'
import { attempt } from '../../services/bridge'
import { oneAtATime } from '../../services/one-at-a-time'
import { usePlayerNames } from '../../faces/player-names'
import SitterPicker from '../../faces/SitterPicker.vue'
import { FORMAT_OPTIONS } from '../../games/tennis/event/choices'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useNotices } from '../../ui/notices'
import SelectField from '../../ui/SelectField.vue'
import FriendlyScore from './FriendlyScore.vue'

const emit = defineEmits<{ close: [] }>()

const SIZES = [
  { value: 1, name: 'Singles' },
  { value: 2, name: 'Doubles' },
]
const ROLES = ['Winner', 'Loser']

const players = usePlayerNames()
const problem = ref('')
watch(draft, () => (problem.value = ''))

const named = computed(() =>
  draft.sides.map((side) =>
    side.slice(0, draft.size).flatMap((one) => (one.kind === 'player' ? one.name : [])),
  ),
)
const names = computed((): [string, string] => [
  pairName(named.value[0]!) || plural(draft.size, 'Winner'),
  pairName(named.value[1]!) || plural(draft.size, 'Loser'),
])

const sides = useTemplateRef('sides')
onMounted(async () => {
  // A dialog takes the focus when it opens, which is after its fields are mounted.
  await nextTick()
  sides.value?.querySelector('input')?.focus()
})

const add = oneAtATime(async () => {
  const [winners, losers] = [named.value[0]!, named.value[1]!]
  if (winners.length + losers.length < 2 * draft.size)
    return void (problem.value = 'Every player needs a name')
  const { format, rated } = draft
  const result = await attempt('addResult', { winners, losers, format, score: draft.score, rated })
  if (!result.ok) return void (problem.value = result.message)
  useNotices().tell(`Added: ${names.value.join(' beat ')}`)
  emit('close')
  Object.assign(draft, blank())
})
</script>

<template>
  <AppDialog title="Add a result" :problem @close="$emit('close')" @submit="add">
    <div class="row spread">
      <ChoiceGroup v-model="draft.size" label="Kind of match" hide-label :options="SIZES" />
      <SelectField v-model="draft.format" label="Format" inline :options="FORMAT_OPTIONS" />
      <AppSwitch v-model="draft.rated" label="Rated" />
    </div>
    <div ref="sides" class="sides">
      <div v-for="(role, side) in ROLES" :key="role" class="field">
        <span class="caption">{{ plural(draft.size, role) }}</span>
        <SitterPicker
          v-for="member in draft.size"
          :key="member"
          v-model="draft.sides[side]![member - 1]!"
          :label="draft.size > 1 ? `${role} ${member}` : role"
          :names="players"
          placeholder="Type a name"
        />
      </div>
    </div>
    <FriendlyScore
      v-model="draft.score"
      data-after-names
      :names
      :format="draft.format"
      :problem
      @other-side-won="draft.sides.reverse()"
    />
    <template #actions><AppButton tone="primary" icon="check" submit>Add it</AppButton></template>
  </AppDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}
</style>
