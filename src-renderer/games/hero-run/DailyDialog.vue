<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'
import { count } from '#shared/words'
import { attempt, useAnswer } from '../../services/bridge'
import { number } from '../../ui/format'
import { usePlayerNames } from '../../faces/player-names'
import { useGame } from '../../play/store'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import SitterPicker from '../../faces/SitterPicker.vue'
import { useHeroes } from './heroes'

defineEmits<{ close: [] }>()

const names = usePlayerNames()
const { answer: daily } = useAnswer('dailyTables', () => ({}))
const { heroName } = useHeroes()
const who = ref<Sitter>({ kind: 'guest' })
const problem = ref('')

const name = computed(() => (who.value.kind === 'player' ? who.value.name : ''))
const own = <Row extends { name: string }>(rows?: readonly Row[]) =>
  rows?.find((row) => nameKey(row.name) === nameKey(name.value))
const streak = computed(() => own(daily.value?.streaks)?.days)
const first = computed(() => own(daily.value?.attempts))
const score = computed(() => own(daily.value?.scores)?.score)
const verb = computed(() =>
  !first.value ? 'Start' : first.value.underWay ? 'Continue' : 'Start practice',
)

async function start(): Promise<void> {
  if (!name.value)
    return void (problem.value = 'The daily run takes no guests: type or pick a name')
  const started = await attempt('startDaily', { name: name.value })
  if (started.ok) await useGame().enter(started)
  else problem.value = started.message
}
</script>

<template>
  <AppDialog title="Who is playing?" :problem @close="$emit('close')" @submit="start">
    <p v-if="daily">
      Today's run is Classic with {{ heroName(daily.hero) }}, on the same dice for everyone.
    </p>
    <SitterPicker v-model="who" label="Player" :names placeholder="Type a name" />
    <p v-if="first?.underWay">{{ first.name }} has begun today's attempt, and goes on with it.</p>
    <p v-else-if="first">
      {{ first.name }} has {{ score === undefined ? 'had a go' : `scored ${number(score)}` }} today.
      Another run is only practice.
    </p>
    <p v-else>Your first attempt of the day is the one that counts. There are no hints.</p>
    <p v-if="streak">The streak stands at {{ count(streak, 'day') }}.</p>
    <template #actions
      ><AppButton tone="primary" icon="play" submit>{{ verb }}</AppButton></template
    >
  </AppDialog>
</template>
