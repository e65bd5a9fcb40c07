<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { Catalogue } from '#shared/contract/play'
import { sitterCalled } from '#shared/seat-names'
import { TOUR_FORMATS, type RivalId, type TourParty } from '#shared/tennis/tour'
import { FORMAT_NAMES } from '#shared/tennis/words'
import { useAnswer } from '../../../services/bridge'
import { duration } from '../../../ui/format'
import { usePlayerNames } from '../../../faces/player-names'
import SitterPicker from '../../../faces/SitterPicker.vue'
import { PLAY_ACTIONS } from '../../../play/actions'
import { keepChoices } from '../../../play/keep-choices'
import { useStart } from '../../../play/start'
import AppButton from '../../../ui/AppButton.vue'
import AppPage from '../../../page/AppPage.vue'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'
import HeldSwitch from '../setup/HeldSwitch.vue'
import { startTour } from './party'
import RivalPoster from './RivalPoster.vue'
import TourRoad from './TourRoad.vue'

/** The `newcomer` is offered if nobody has been on the Tour. */
const { last, newcomer, catalogue } = defineProps<{
  last: TourParty | null
  newcomer?: string
  catalogue: Catalogue
}>()

const known = usePlayerNames()
const size = ref(last?.players.length ?? 1)
const held = ref(last?.held ?? false)
const format = ref(last?.format ?? TOUR_FORMATS[0])
const places = reactive(
  [0, 1].map((nth) => {
    const { name, style = catalogue.styles[nth]!.id } = last?.players[nth] ?? {}
    return { who: sitterCalled(last || nth > 0 ? name : newcomer), style }
  }),
)
const players = computed(() =>
  places
    .slice(0, size.value)
    .map(({ who, style }) => ({ name: who.kind === 'player' ? who.name : '', style })),
)

const { answer: stops } = useAnswer('tour', () => ({
  names: players.value.map(({ name }) => name),
}))
const next = computed(() => stops.value?.find(({ beaten }) => !beaten))
const picked = ref<RivalId>()
watch(next, () => (picked.value = undefined))
const stopOf = (rival?: RivalId) => stops.value?.find(({ id }) => id === rival)
const shown = computed(() => stopOf(picked.value) ?? next.value ?? stops.value?.at(-1))

const formats = TOUR_FORMATS.map((value) => ({
  value,
  name: FORMAT_NAMES[value],
  note: `about ${duration(catalogue.minutes[value])}`,
}))
const blurbOf = (style: string) =>
  catalogue.styles.find(({ id }) => id === style)![held.value ? 'heldBlurb' : 'blurb']

const party = () => ({ players: players.value, held: held.value, format: format.value })
keepChoices(() => ({ lastTour: party() }))
const start = useStart(() => startTour(shown.value!.id, party()))
</script>

<template>
  <AppPage title="The Tour" class="tour">
    <template #actions>
      <b v-if="stops && !next" class="good">Every rival beaten: the Grand Tour is yours.</b>
      <ChoiceGroup
        v-model="size"
        label="Players"
        hide-label
        :options="[
          { value: 1, name: 'Alone' },
          { value: 2, name: 'As a pair' },
        ]"
      />
    </template>
    <template v-if="stops && shown">
      <TourRoad :model-value="shown.id" :stops @update:model-value="picked = $event" />
      <RivalPoster :stop="shown" :partner="size === 2 ? stopOf(shown.partner) : undefined">
        <AppButton
          v-if="shown.open"
          tone="primary"
          icon="play"
          :action="PLAY_ACTIONS.start"
          @click="start"
          >{{ shown.unfinished ? 'Continue the match' : `Play ${shown.name}` }}</AppButton
        >
        <b v-else>Beat {{ next!.name }} to go on.</b>
      </RivalPoster>
    </template>
    <form class="panel" @submit.prevent="shown?.open && start()">
      <div class="stack">
        <div v-for="(place, nth) in places.slice(0, size)" :key="nth" class="place">
          <SitterPicker
            v-model="place.who"
            :label="`Player ${nth + 1}`"
            :names="known"
            placeholder="Your name, now or after the match"
          />
          <select v-model="place.style" :aria-label="`Style of player ${nth + 1}`">
            <option v-for="{ id, name } in catalogue.styles" :key="id" :value="id">
              {{ name }}
            </option>
          </select>
          <small class="soft">{{ blurbOf(place.style) }}</small>
        </div>
      </div>
      <p v-if="shown?.unfinished" class="soft">
        The match under way keeps the rules it began with.
      </p>
      <template v-else>
        <ChoiceGroup v-model="format" label="Format" hide-label :options="formats" />
        <HeldSwitch v-model="held" dice="app" />
      </template>
      <button hidden />
    </form>
  </AppPage>
</template>

<style scoped>
.poster {
  flex: 1 0 auto;
  max-height: 28rem;
}

form {
  display: grid;
  grid-template-columns: 1fr auto 15rem;
  align-items: start;
  gap: var(--space-4);
  padding: var(--space-3) var(--space-4);
}

.place {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: var(--space-1) var(--space-2);
}

small {
  grid-column: 1 / -1;
}

@media (max-height: 560px) {
  .tour.tour {
    gap: var(--space-2);
    padding-block: var(--space-2);
  }

  .tour :deep(h1) {
    font-size: var(--size-xl);
  }
}
</style>
