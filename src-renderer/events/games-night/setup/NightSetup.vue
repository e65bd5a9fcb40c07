<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { FEWEST_AT_NIGHT, MOST_AT_NIGHT } from '#shared/events/games-night'
import { FORMAT_NAMES, RULE_SET_WORDS } from '#shared/tennis/words'
import { count } from '#shared/words'
import { call } from '../../../services/bridge'
import { duration } from '../../../ui/format'
import { oneAtATime } from '../../../services/one-at-a-time'
import HeldSwitch from '../../../games/tennis/setup/HeldSwitch.vue'
import RulesAndDice from '../../../games/tennis/setup/RulesAndDice.vue'
import StylesSwitch from '../../../games/tennis/setup/StylesSwitch.vue'
import { PLAY_ACTIONS } from '../../../play/actions'
import { useGame } from '../../../play/store'
import AppButton from '../../../ui/AppButton.vue'
import AppPage from '../../../page/AppPage.vue'
import AppSwitch from '../../../ui/AppSwitch.vue'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'
import MoreOptions from '../../../ui/MoreOptions.vue'
import SelectField from '../../../ui/SelectField.vue'
import { useNightPlan } from './plan'
import WhoIsHere from './WhoIsHere.vue'

const LENGTHS = [
  { value: 30, name: '½ h' },
  { value: 60, name: '1 h' },
  { value: 90, name: '1½ h' },
  { value: 120, name: '2 h' },
  { value: 180, name: '3 h' },
  { value: 0, name: 'Open' },
]
const MODES = [
  { value: 'doubles', name: 'Doubles, for four or more' },
  { value: 'singles', name: 'Singles' },
] as const

const router = useRouter()
const who = useTemplateRef('who')
const { choices, offer, length, usualName, plan } = useNightPlan()

const formats = computed(() => [
  { value: null, name: 'To suit the time' },
  ...(offer.value?.formats ?? []).map(({ format }) => ({
    value: format,
    name: FORMAT_NAMES[format],
  })),
])

const outlook = computed(() => {
  const people = choices.here.length
  if (people < FEWEST_AT_NIGHT || people > MOST_AT_NIGHT || !length.value) {
    const range = `It takes ${FEWEST_AT_NIGHT} to ${MOST_AT_NIGHT} people. Anyone late can join in.`
    return [people > MOST_AT_NIGHT ? `${people} is too many` : 'Tick who is here', range]
  }
  const { format, minutes, each } = length.value
  const mode = choices.mode === 'doubles' && people >= 4 ? 'doubles' : 'singles'
  const turns = each === null ? '' : ` About ${count(each, 'match', 'matches')} each.`
  return [
    `${people} people, ${mode}`,
    `${FORMAT_NAMES[format]}, about ${duration(minutes)} a match.${turns}`,
  ]
})

/** Straight onto the court. */
const start = oneAtATime(async () => {
  if (!who.value!.addTyped()) return
  const created = await call('createEvent', await plan())
  if (!created.ok) return
  const event = created.value
  const view = await call('event', { event })
  const first = view.ok && view.value.fixtures[0]
  if (first) await useGame().enter(await call('playFixture', { event, fixture: first.fixture }))
  else await router.replace(`/events/${event}`)
})
</script>

<template>
  <AppPage
    title="Games night"
    lead="The app mixes the partners, keeps the table and crowns a winner."
  >
    <template #actions>
      <AppButton tone="primary" icon="play" :action="PLAY_ACTIONS.start" large @click="start"
        >Start the night</AppButton
      >
    </template>
    <div class="halves">
      <WhoIsHere ref="who" v-model="choices.here" @submit="start" />
      <div class="panel stack">
        <h2 aria-hidden="true">How long have you got?</h2>
        <ChoiceGroup
          v-model="choices.minutes"
          label="How long have you got?"
          hide-label
          :options="LENGTHS"
        />
        <p class="outlook card" role="status">
          <b class="display">{{ outlook[0] }}</b> {{ outlook[1] }}
        </p>
        <HeldSwitch v-model="choices.held" :dice="choices.dice" />
        <MoreOptions
          :changed="[
            choices.mode === 'singles' && 'Singles',
            choices.rules !== 'advanced' && `${RULE_SET_WORDS[choices.rules].name} rules`,
            choices.dice === 'real' && 'Real dice',
            choices.styles && 'Styles',
            !choices.rate[choices.dice] && 'Not rated',
          ]"
        >
          <label class="field">
            <span class="caption">Name of the night</span>
            <input v-model="choices.name" :placeholder="usualName" />
          </label>
          <SelectField v-model="choices.mode" label="Game" :options="MODES" />
          <SelectField v-model="choices.format" label="Format" :options="formats" />
          <RulesAndDice :model-value="choices" />
          <AppSwitch v-model="choices.rate[choices.dice]" label="Rated" />
          <StylesSwitch v-model="choices.styles" :names="choices.here" />
        </MoreOptions>
      </div>
    </div>
  </AppPage>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: 1fr 25rem;
  align-items: start;
  gap: var(--space-4);
}

.outlook {
  padding: var(--space-2) var(--space-3);
  box-shadow: none;
}

.outlook b {
  display: block;
  font-size: var(--size-l);
}
</style>
