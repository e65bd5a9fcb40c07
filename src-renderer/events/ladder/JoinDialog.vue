<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { LadderView } from '#shared/events/ladder'
import type { Sitter } from '#shared/games'
import { usePlayerNames } from '../../club/player-names'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import SitterPicker from '../../faces/SitterPicker.vue'
import { useChange, useEvent } from '../context'

const props = defineProps<{ ladder: LadderView }>()
const emit = defineEmits<{ close: [] }>()

const { view, entrant } = useEvent()
const { problem, change } = useChange(() => emit('close'))
const labels = view.value.terms.mode === 'doubles' ? ['Player', 'Partner'] : ['Player']
const members = reactive(labels.map((): Sitter => ({ kind: 'guest' })))

const players = usePlayerNames()
const names = computed(() => {
  const { rungs } = props.ladder
  const present = rungs.flatMap((rung) => entrant(rung.entrant).members.map(({ name }) => name))
  return players.value.filter((name) => !present.includes(name))
})
</script>

<template>
  <AppDialog
    title="Join the ladder"
    :problem
    @close="$emit('close')"
    @submit="change('joinEvent', { members })"
  >
    <p>Newcomers and returners start on the bottom rung.</p>
    <SitterPicker
      v-for="(label, index) in labels"
      :key="label"
      v-model="members[index]!"
      :label
      :placeholder="`${label}'s name`"
      :names
    />
    <template #actions><AppButton tone="primary" submit>Join</AppButton></template>
  </AppDialog>
</template>
