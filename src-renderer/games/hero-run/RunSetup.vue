<script setup lang="ts">
import { computed, reactive, ref, watchEffect } from 'vue'
import type { RunPlan } from '#shared/contract/play'
import { HERO_IDS, MOST_PLAYERS } from '#shared/hero-run/types'
import { LEVELS } from '#shared/tennis/coach'
import { call } from '../../app/bridge'
import { usePlayerNames } from '../../club/player-names'
import SitterFace from '../../faces/SitterFace.vue'
import { PLAY_ACTIONS } from '../../play/actions'
import { useStart } from '../../play/start'
import { useSettings } from '../../settings/store'
import AppButton from '../../ui/AppButton.vue'
import AppPage from '../../ui/AppPage.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import SitterPicker from '../../ui/SitterPicker.vue'
import { useHeroes } from './heroes'
import HeroPicker from './setup/HeroPicker.vue'
import { heroPortrait } from './portraits'

const SIZES = Array.from({ length: MOST_PLAYERS }, (_, index) => ({
  value: index + 1,
  name: index === 0 ? 'Solo' : `Race of ${index + 1}`,
}))
/** Hero Run has one computer player: the strongest. */
const COMPUTER = LEVELS.slice(-1)

const { heroes, heroName } = useHeroes()
const names = usePlayerNames()
const last = useSettings().current.lastRun

const size = ref(last?.seats.length ?? 1)
const seats = reactive<RunPlan['seats']>(
  SIZES.map((_, seat) => ({ who: { kind: 'guest' }, hero: HERO_IDS[seat]!, ...last?.seats[seat] })),
)
const seed = ref('')
const touched = ref(0)
/** The seat whose hero the cards are choosing. */
const choosing = computed(() => Math.min(touched.value, size.value - 1))

// Nobody sets up a solo run in order to watch it.
watchEffect(() => {
  if (size.value === 1 && seats[0]!.who.kind === 'computer') seats[0]!.who = { kind: 'guest' }
})

const start = useStart(() =>
  call('startRun', { seats: seats.slice(0, size.value), seed: seed.value.trim() || undefined }),
)
</script>

<template>
  <AppPage title="Hero Run" class="setup">
    <template #actions>
      <ChoiceGroup v-model="size" label="Players" hide-label :options="SIZES" />
      <input
        v-model="seed"
        class="seed"
        aria-label="Seed"
        placeholder="Seed (optional)"
        form="run-setup"
      />
      <AppButton tone="primary" icon="play" :action="PLAY_ACTIONS.start" large @click="start"
        >Play</AppButton
      >
    </template>
    <form id="run-setup" class="seats" @submit.prevent="start">
      <template v-for="(seat, index) in seats.slice(0, size)" :key="index">
        <div class="seat" @focusin="touched = index">
          <button
            v-if="size > 1"
            type="button"
            tabindex="-1"
            :aria-label="`Choose a hero for player ${index + 1}, now ${heroName(seat.hero)}`"
            :aria-pressed="choosing === index"
          >
            <img :src="heroPortrait(seat.hero)" alt="" />
          </button>
          <SitterFace :sitters="seats.slice(0, size).map(({ who }) => who)" :seat="index" />
          <SitterPicker
            v-model="seat.who"
            :label="`Player ${index + 1}`"
            :names
            :levels="size > 1 ? COMPUTER : []"
            :placeholder="size > 2 ? 'Guest' : undefined"
          />
        </div>
        <!-- The cards follow their seat in the page, so that Tab goes from each name to its hero. -->
        <HeroPicker
          v-if="index === choosing"
          v-model="seat.hero"
          class="cards"
          :label="`Hero for player ${index + 1}`"
          :heroes
        />
      </template>
      <p v-if="size < 4" class="soft">
        {{
          seed.trim()
            ? 'A run on a chosen seed stays off the high scores.'
            : size > 1
              ? `The cards choose player ${choosing + 1}'s hero.`
              : 'Pick a hero. A steady run lasts about 15 rounds.'
        }}
      </p>
      <button hidden />
    </form>
  </AppPage>
</template>

<style scoped>
.page.setup {
  gap: var(--space-3);
  padding-block: var(--space-3);
}

.seed {
  width: 9.5rem;
}

.seats {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-3);
}

.cards {
  order: 1;
  width: 100%;
}

.seat {
  --face: 2.4rem;

  display: flex;
  flex: 1;
  max-width: 18rem;
  gap: var(--space-2);
}

.seat > div,
.seats p {
  flex: 1;
}

.seat > [aria-pressed] {
  flex: none;
  overflow: hidden;
  width: 2.5rem;
  border: 0.1rem solid var(--ink);
  border-radius: var(--radius);
  background: var(--cream);
}

.seat > [aria-pressed='true'] {
  box-shadow: 0 0 0 0.22rem var(--trim);
}
</style>
