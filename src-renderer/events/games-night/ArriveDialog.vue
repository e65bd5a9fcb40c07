<script setup lang="ts">
import { computed, ref } from 'vue'
import { MOST_AT_NIGHT } from '#shared/events/games-night'
import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'
import PasteList from '../../club/paste/PasteList.vue'
import { useRoster } from '../../faces/looks'
import SitterPicker from '../../faces/SitterPicker.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useChange } from '../context'
import { useNight } from './context'
import FaceTiles from './FaceTiles.vue'

const emit = defineEmits<{ close: [] }>()

const { view, night, person } = useNight()
const { problem, change } = useChange(() => emit('close'))
const { players } = useRoster()
const typed = ref<Sitter>({ kind: 'guest' })

const rowOf = (name: string) =>
  night.value.table.find(({ entrant }) => nameKey(person(entrant).name) === nameKey(name))

const absent = computed(() =>
  (players.value ?? [])
    .filter(({ name, retired }) => !retired && rowOf(name)?.presence !== 'here')
    .filter(({ name }) => view.value.noJoining === null || rowOf(name)),
)

const present = computed(() =>
  night.value.table.flatMap(({ entrant, presence }) =>
    presence === 'gone' ? [] : person(entrant).name,
  ),
)

const addAll = (entrants: Sitter[][]) => change('joinMany', { entrants })

function arrive(name: string): void {
  const row = rowOf(name)
  if (row?.presence === 'away') void change('markAway', { entrant: row.entrant, away: false })
  else void change('joinEvent', { members: [{ kind: 'player', name }] })
}

const addTyped = () => typed.value.kind === 'player' && arrive(typed.value.name)
</script>

<template>
  <AppDialog title="Who has arrived?" wide :problem @close="$emit('close')" @submit="addTyped">
    <div class="row">
      <SitterPicker
        v-model="typed"
        label="Name"
        placeholder="Type a name"
        :names="absent.map(({ name }) => name)"
        @picked="addTyped"
      />
      <AppButton icon="plus" submit>Add</AppButton>
      <PasteList :present :room="MOST_AT_NIGHT - night.table.length" :add="addAll" />
    </div>
    <FaceTiles :people="absent" @pick="arrive" />
    <p v-if="view.noJoining" class="soft">{{ view.noJoining }}, so only they can come back.</p>
    <p v-else class="soft">They join the queue as if level with the others.</p>
  </AppDialog>
</template>

<style scoped>
.picker {
  flex: 1;
}
</style>
