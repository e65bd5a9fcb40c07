<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { TennisPlan } from '#shared/contract/play'
import type { Sitter } from '#shared/games'
import { LEVELS } from '#shared/tennis/coach'
import { FORMATS, hasSets, type Format } from '#shared/tennis/types'
import { FORMAT_NAMES, RULE_SET_OPTIONS } from '#shared/tennis/words'
import { call, useAnswer } from '../../../services/bridge'
import { duration } from '../../../ui/format'
import { usePlayerNames } from '../../../faces/player-names'
import SitterFace from '../../../faces/SitterFace.vue'
import { PLAY_ACTIONS } from '../../../play/actions'
import { keepChoices } from '../../../play/keep-choices'
import { useStart } from '../../../play/start'
import { seatTakenBy } from '../../../play/swap'
import { useSettings } from '../../../services/settings'
import AppButton from '../../../ui/AppButton.vue'
import AppPage from '../../../page/AppPage.vue'
import AppSwitch from '../../../ui/AppSwitch.vue'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'
import MoreOptions from '../../../ui/MoreOptions.vue'
import SitterPicker from '../../../faces/SitterPicker.vue'
import AdvantageSwitch from './AdvantageSwitch.vue'
import { COMPANIES } from './companies'
import HeldSwitch from './HeldSwitch.vue'
import LevelChoice from './LevelChoice.vue'
import LineUp from './LineUp.vue'
import { optionChoices, optionsOf } from './options'
import { useOwnStyles } from './own-styles'
import { useSeats } from './seats'
import StylesSwitch from './StylesSwitch.vue'

const settings = useSettings()
const names = usePlayerNames()
const { answer: catalogue } = useAnswer('catalogue', undefined, { settled: true })
const last = settings.current.lastTennis

const { people, level, sitters, seats } = useSeats(last?.seats)
const format = ref<Format>(last?.format ?? 'game')
const allNamed = (seats: readonly Sitter[]) => seats.every(({ kind }) => kind === 'player')
// A match that could not be rated says nothing of whether the next should be.
const choices = reactive(
  optionChoices({ ...last, rated: last && allNamed(last.seats) ? last.rated : undefined }),
)
// The lesson on held dice leads here.
if ('held' in useRoute().query) Object.assign(choices, { dice: 'app', held: true })
const options = computed(() =>
  optionsOf({ ...choices, advantage: choices.advantage && hasSets(format.value) }),
)
const toss = ref(last?.toss ?? true)
const styles = reactive<(string | undefined)[]>([...(last?.styles ?? [])])
const styleOf = useOwnStyles()
sitters.forEach((_, seat) => {
  const own = (sitter: Sitter) => sitter.kind === 'player' && styleOf(sitter.name)
  watch(
    () => own(sitters[seat]!),
    (style) => (styles[seat] = style || styles[seat]),
  )
})

const anyComputer = computed(() => seats.value.some(({ kind }) => kind === 'computer'))
// Computers do not play with real dice.
watch(anyComputer, (any) => any && (choices.dice = 'app'), { immediate: true })
const rated = computed({
  get: () => allNamed(seats.value) && choices.rate[choices.dice],
  set: (wanted) => (choices.rate[choices.dice] = wanted),
})
const styleAt = (seat: number) =>
  catalogue.value?.styles.find(({ id }) => id === styles[seat]) ?? catalogue.value?.styles[seat]
const formats = computed(() =>
  FORMATS.map((value) => ({
    value,
    name: FORMAT_NAMES[value],
    note: catalogue.value && `about ${duration(catalogue.value.minutes[value])}`,
  })),
)
const isLong = (value: Format) => FORMATS.indexOf(value) > FORMATS.indexOf('set')

/** Each takes their style with them. */
function swapIfSeated(seat: number, before: Sitter): void {
  const other = seatTakenBy(sitters, seat)
  if (other === undefined) return
  sitters[other] = before
  Object.assign(styles, { [seat]: styleAt(other)?.id, [other]: styleAt(seat)?.id })
}

const learnHeld = useStart(() => call('startLesson', { kind: 'tennis', topic: 'held' }))

const plan = (): TennisPlan => ({
  seats: seats.value,
  format: format.value,
  ...options.value,
  styles: choices.styles
    ? seats.value.map((_, seat) => styleAt(seat)?.id ?? styles[seat] ?? '')
    : undefined,
  rated: rated.value,
  toss: toss.value,
})
keepChoices(() => ({ lastTennis: plan() }))
const start = useStart(() => call('startTennis', plan()))
</script>

<template>
  <AppPage title="D20 Tennis">
    <template #actions>
      <ChoiceGroup v-model="people" label="Who is playing" hide-label :options="COMPANIES" />
      <AppButton tone="primary" icon="play" :action="PLAY_ACTIONS.start" large @click="start"
        >Play</AppButton
      >
    </template>
    <LineUp :sitters="seats" />
    <form class="sides" @submit.prevent="start">
      <template v-for="side in [0, 1]" :key="side">
        <b v-if="side === 1" class="versus display" aria-hidden="true">v</b>
        <div class="side card stack" role="group" :aria-label="`Side ${side + 1}`">
          <div v-for="seat in people === 4 ? [side, side + 2] : [side]" :key="seat" class="seat">
            <SitterFace :sitters="seats" :seat />
            <div class="field">
              <LevelChoice v-if="people === 1 && seat === 1" v-model="level" />
              <SitterPicker
                v-else
                v-model="sitters[seat]!"
                :label="`Player ${seat + 1}`"
                :names
                :levels="choices.dice === 'app' && people > 1 ? LEVELS : []"
                @picked="swapIfSeated(seat, $event)"
              />
              <div v-if="choices.styles" class="style">
                <select
                  :value="styleAt(seat)?.id"
                  :aria-label="`Style of player ${seat + 1}`"
                  @change="styles[seat] = ($event.target as HTMLSelectElement).value"
                >
                  <option v-for="{ id, name } in catalogue?.styles" :key="id" :value="id">
                    {{ name }}
                  </option>
                </select>
                <small class="soft">{{
                  styleAt(seat)?.[options.held ? 'heldBlurb' : 'blurb']
                }}</small>
              </div>
            </div>
          </div>
        </div>
      </template>
      <button hidden />
    </form>
    <div class="panel options">
      <ChoiceGroup
        v-model="format"
        class="format"
        label="Format"
        :options="formats.filter(({ value }) => !isLong(value))"
      />
      <div class="held">
        <HeldSwitch v-model="choices.held" :dice="choices.dice" />
        <AppButton icon="book" tone="quiet" small @click="learnHeld"
          >Learn<span class="unseen"> held dice</span></AppButton
        >
      </div>
      <ChoiceGroup v-model="choices.rules" label="Rules" :options="RULE_SET_OPTIONS" />
      <ChoiceGroup
        v-model="choices.dice"
        label="Dice"
        :options="[
          { value: 'app', name: 'The app rolls', note: 'No going back' },
          {
            value: 'real',
            name: 'Real dice',
            note: anyComputer ? 'Not with a computer playing' : 'Roll a d20, type the number',
            disabled: anyComputer,
          },
        ]"
      />
      <MoreOptions
        :changed="[
          isLong(format) && FORMAT_NAMES[format],
          rated && 'Rated',
          choices.styles && 'Styles',
          !toss && 'No toss',
          options.finalSet === 'advantage' && 'Advantage final set',
        ]"
      >
        <ChoiceGroup
          v-model="format"
          label="Long formats"
          hide-label
          :options="formats.filter(({ value }) => isLong(value))"
        />
        <AdvantageSwitch v-model="choices.advantage" :disabled="!hasSets(format)" />
        <StylesSwitch v-model="choices.styles" />
        <AppSwitch
          v-model="rated"
          label="Rated"
          :disabled="!allNamed(seats)"
          :note="
            allNamed(seats)
              ? 'Moves ratings, with the coach off'
              : 'Needs a named player in every seat'
          "
        />
        <AppSwitch
          v-model="toss"
          label="Toss for serve"
          :note="toss ? 'Chance picks the first server' : 'Player 1 serves first'"
        />
      </MoreOptions>
    </div>
  </AppPage>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  gap: var(--space-3);
}

.side {
  --face: 3.7rem;

  justify-content: center;
  gap: var(--space-2);
  padding: var(--space-3);
}

.versus {
  align-self: center;
  color: var(--trim);
  font-size: var(--size-xxl);
}

.seat,
.style {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--space-3);
  line-height: 1.15;
}

.options {
  display: grid;
  grid-template-columns: repeat(10, 1fr);
  align-items: end;
  gap: var(--space-3) var(--space-4);
  padding-block: var(--space-3) var(--space-2);
}

.options > * {
  grid-column: span 5;
}

.options > .held {
  display: flex;
  grid-column: span 4;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
}

.options > .format {
  grid-column: span 6;
}

.options > .more-options {
  grid-column: 1 / -1;
}
</style>
