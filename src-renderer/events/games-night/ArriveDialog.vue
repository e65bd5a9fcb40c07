<script setup lang="ts">
import { computed, ref } from 'vue'
import { MOST_AT_NIGHT } from '#shared/events/games-night'
import { nameKey } from '#shared/names'
import PasteList from '../../club/paste/PasteList.vue'
import { useRoster } from '../../faces/looks'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useChange } from '../context'
import { useNight } from './context'
import FaceTiles from './FaceTiles.vue'

const emit = defineEmits<{ close: [] }>()

const { view, night, person } = useNight()
const { problem, change } = useChange(() => emit('close'))
const { players } = useRoster()
const typed = ref('')

const rowOf = (name: string) =>
  night.value.table.find(({ entrant }) => nameKey(person(entrant).name) === nameKey(name))

const absent = computed(() =>
  (players.value ?? [])
    .filter(({ name, retired }) => !retired && rowOf(name)?.presence !== 'here')
    .filter(({ name }) => view.value.noJoining === null || rowOf(name))
    .filter(({ name }) => nameKey(name).includes(nameKey(typed.value))),
)

const present = computed(() =>
  night.value.table.flatMap(({ entrant, presence }) =>
    presence === 'gone' ? [] : person(entrant).name,
  ),
)

const addAll = (all: string[][]) =>
  change('joinMany', { entrants: all.flat().map((name) => [{ kind: 'player', name }]) })

function arrive(name: string): void {
  const row = rowOf(name)
  if (row?.presence === 'away') void change('markAway', { entrant: row.entrant, away: false })
  else void change('joinEvent', { members: [{ kind: 'player', name }] })
}
</script>

<template>
  <AppDialog title="Who has arrived?" wide :problem @close="$emit('close')" @submit="arrive(typed)">
    <div class="row">
      <input v-model="typed" aria-label="Name" placeholder="Type a name" />
      <AppButton icon="plus" submit :disabled="!typed.trim()">Add</AppButton>
      <PasteList :present :room="MOST_AT_NIGHT - night.table.length" :add="addAll" />
    </div>
    <FaceTiles :people="absent" @pick="arrive" />
    <p v-if="view.noJoining" class="soft">{{ view.noJoining }}, so only they can come back.</p>
    <p v-else class="soft">They join the queue as if level with the others.</p>
  </AppDialog>
</template>

<style scoped>
input {
  flex: 1;
}
</style>
