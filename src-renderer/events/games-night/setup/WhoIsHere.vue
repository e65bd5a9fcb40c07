<script setup lang="ts">
import { computed, ref } from 'vue'
import { MOST_AT_NIGHT } from '#shared/events/games-night'
import type { Sitter } from '#shared/games'
import { cleanName, nameKey } from '#shared/names'
import { useNotices } from '../../../ui/notices'
import PasteList from '../../../club/paste/PasteList.vue'
import { seatsFor, useRoster } from '../../../faces/looks'
import { textOf } from '../../../faces/offers'
import SitterPicker from '../../../faces/SitterPicker.vue'
import AppButton from '../../../ui/AppButton.vue'
import FaceTiles from '../FaceTiles.vue'

const here = defineModel<string[]>({ required: true })
defineEmits<{ submit: [] }>()

const roster = useRoster()
const typed = ref<Sitter>({ kind: 'guest' })
/** Names that the club does not have. They keep their tiles when they are unticked. */
const newcomers = ref<string[]>([])

const people = computed(() => {
  const players = roster.players.value ?? []
  // In the order that they would become players, which decides their faces.
  const fresh = newcomers.value.filter((name) => !roster.called(name))
  const coming = [...new Set([...here.value.filter((name) => fresh.includes(name)), ...fresh])]
  const seats = seatsFor(
    coming.map((name) => ({ kind: 'player', name })),
    players,
  )
  return [
    ...players.filter(({ retired }) => !retired),
    ...fresh.map((name) => seats[coming.indexOf(name)]!),
  ]
})
const absent = computed(() =>
  people.value
    .map(({ name }) => name)
    .filter((name) => roster.called(name) && !here.value.includes(name)),
)

function toggle(name: string): void {
  const others = here.value.filter((one) => one !== name)
  here.value = others.length < here.value.length ? others : [...others, name]
}

/** Ticks them all, or none if one cannot be a name. */
function add(texts: readonly string[]): boolean {
  const names: string[] = []
  for (const text of texts) {
    const known = people.value.find(({ name }) => nameKey(name) === nameKey(text))
    const name = known ? { ok: true as const, value: known.name } : cleanName(text)
    if (!name.ok) return refuse(name.message)
    if (roster.called(text)?.retired) {
      return refuse(`${name.value} has retired: bring them back from their page under Players`)
    }
    names.push(name.value)
  }
  newcomers.value = [...new Set([...newcomers.value, ...names])]
  here.value = [...new Set([...here.value, ...names])]
  return true
}

function refuse(message: string): false {
  useNotices().warn(message)
  return false
}

/** Answers whether the field is now empty. */
function addTyped(): boolean {
  if (typed.value.kind === 'player' && !add([typed.value.name])) return false
  typed.value = { kind: 'guest' }
  return true
}

defineExpose({ addTyped })
</script>

<template>
  <section class="panel stack" aria-labelledby="who-is-here">
    <form class="row" @submit.prevent="addTyped">
      <h2 id="who-is-here">Who is here?</h2>
      <SitterPicker
        v-model="typed"
        label="Name"
        placeholder="Type a name"
        :names="absent"
        @picked="addTyped"
      />
      <AppButton icon="plus" submit>Add</AppButton>
      <PasteList
        :present="here"
        :room="MOST_AT_NIGHT - here.length"
        :add="(all) => void add(all.flat().map(textOf))"
      />
    </form>
    <form v-if="people.length > 0" @submit.prevent="$emit('submit')">
      <FaceTiles :people="people" :ticked="here" @pick="toggle" />
      <button hidden />
    </form>
    <p v-else class="soft">Add everyone's name. Next time, they will be here to tick.</p>
  </section>
</template>

<style scoped>
.row {
  gap: var(--space-2);
}

h2 {
  margin-inline-end: var(--space-2);
}

.picker {
  flex: 1 1 8rem;
}
</style>
