<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { EVENT_KINDS } from '#shared/events/kinds'
import { FEWEST_ENTRANTS, MOST_ENTRANTS } from '#shared/events/tournament'
import type { Sitter } from '#shared/games'
import { call, useAnswer } from '../../services/bridge'
import { count } from '#shared/words'
import { duration } from '../../ui/format'
import { oneAtATime } from '../../services/one-at-a-time'
import AppButton from '../../ui/AppButton.vue'
import AppIcon from '../../ui/AppIcon.vue'
import AppPage from '../../page/AppPage.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { EVENT_ACTIONS } from '../actions'
import EntrantList from './EntrantList.vue'
import { FORMAT_PARTS } from '../formats'
import { eventModes, gameAt } from '../games'
import { forgetDraft, usePlan } from './plan'
import { inGroupsOf } from './sequels'
import StandingsDialog from './StandingsDialog.vue'

const KINDS = EVENT_KINDS.filter((kind) => !FORMAT_PARTS[kind].page).map((value) => ({
  value,
  name: FORMAT_PARTS[value].name,
  note: FORMAT_PARTS[value].note,
}))
const MODES = eventModes()

const router = useRouter()
const { query } = useRoute()
const wanted = KINDS.find(({ value }) => value === query.kind)?.value
const { choices, gameChoices, size, usualName, terms, plan } = usePlan(wanted)
const list = useTemplateRef('list')

const seedings = computed(() => [
  { value: 'rating' as const, name: gameAt(choices.mode).seeding },
  { value: 'hand' as const, name: 'By hand' },
  { value: 'random' as const, name: 'At random' },
])
const names = computed(() =>
  choices.entrants.flat().flatMap((one) => (one.kind === 'player' ? one.name : [])),
)
const formatFields = computed(() => FORMAT_PARTS[choices.kind].fields)

const { answer: events } = useAnswer('events')
const seeding = ref<{ from?: number } | null>(query.from ? { from: Number(query.from) } : null)

function seed(entrants: Sitter[][]): void {
  // Pairs stay pairs. Choosing another game afterwards splits them.
  if (choices.mode === 'singles' && entrants.some(({ length }) => length === 2))
    choices.mode = 'doubles'
  // An entrant who needs a partner is not to be given the next one's.
  const fit = entrants.some(({ length }) => length === size.value)
  choices.entrants = fit ? entrants : inGroupsOf(size.value, entrants.flat())
  choices.seeding = 'hand'
  seeding.value = null
}

const { answer: estimate } = useAnswer('estimateEvent', () => ({
  kind: choices.kind,
  terms: terms.value,
  thirdPlace: plan.value.thirdPlace,
  entrants: Math.min(Math.max(choices.entrants.length, FEWEST_ENTRANTS), MOST_ENTRANTS),
}))
const length = computed(() => {
  if (!estimate.value) return ''
  const about = `About ${duration(estimate.value.minutes)}`
  if (estimate.value.rounds.length === 0) return `${about} a ${FORMAT_PARTS[choices.kind].fixture}`
  if (choices.entrants.length < FEWEST_ENTRANTS) return `Add at least ${FEWEST_ENTRANTS} entrants`
  const computers = choices.entrants.flat().some(({ kind }) => kind === 'computer')
  const matches = count(estimate.value.matches, 'match', 'matches')
  return `${about} for ${matches}${computers ? ', or less with computers' : ''}`
})

const start = oneAtATime(async () => {
  if (!list.value!.addTyped()) return
  const created = await call('createEvent', plan.value)
  if (created.ok) {
    await router.replace(`/events/${created.value}`)
    forgetDraft()
  }
})
</script>

<template>
  <AppPage title="New event">
    <template #actions>
      <b role="status"><AppIcon name="clock" /> {{ length }}</b>
      <AppButton tone="primary" icon="play" :action="EVENT_ACTIONS.start" large @click="start"
        >Start</AppButton
      >
    </template>
    <ChoiceGroup v-model="choices.kind" label="Kind of event" hide-label :options="KINDS" />
    <div class="columns">
      <EntrantList
        ref="list"
        v-model="choices.entrants"
        :size
        :levels="estimate?.levels ?? []"
        :by-hand="choices.seeding === 'hand'"
        @seed-by-hand="choices.seeding = 'hand'"
      >
        <ChoiceGroup v-model="choices.seeding" label="Seeding" :options="seedings" />
        <p v-if="choices.seeding === 'rating'" class="soft">Those who are level draw lots.</p>
        <div v-if="events?.length" class="row">
          <AppButton icon="podium" tone="quiet" small @click="seeding = {}"
            >Seed from standings</AppButton
          >
        </div>
      </EntrantList>
      <div class="panel stack">
        <label class="field">
          <span class="caption">Name of the event</span>
          <input v-model="choices.name" :placeholder="usualName" />
        </label>
        <ChoiceGroup v-model="choices.mode" label="Game" hide-label :options="MODES" />
        <component
          :is="gameAt(choices.mode).fields"
          :model-value="gameChoices"
          :rounds="estimate?.rounds ?? []"
          :names
        />
        <AppSwitch
          v-model="choices.countTyped"
          label="Typed results count"
          note="In records, ratings and History, as well as in this event"
        />
        <div v-if="formatFields" class="fields">
          <component :is="formatFields" v-model="choices.own[choices.kind]" />
        </div>
      </div>
    </div>
    <StandingsDialog
      v-if="seeding && events?.length"
      :events
      :first="seeding.from"
      :listed="choices.entrants"
      @seed="seed"
      @close="seeding = null"
    />
  </AppPage>
</template>
