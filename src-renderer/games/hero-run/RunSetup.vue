<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { RunPlan } from '#shared/contract/play'
import { HERO_IDS, MOST_PLAYERS } from '#shared/hero-run/types'
import { LEVELS } from '#shared/tennis/coach'
import { call } from '../../app/bridge'
import { usePlayerNames } from '../../club/player-names'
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
        @keydown.enter="start"
      />
      <AppButton tone="primary" icon="play" shortcut="Enter" large @click="start">Play</AppButton>
    </template>
    <form class="seats" @submit.prevent="start">
      <div
        v-for="(seat, index) in seats.slice(0, size)"
        :key="index"
        class="seat"
        @focusin="touched = index"
      >
        <button
          v-if="size > 1"
          type="button"
          :aria-label="`Choose a hero for player ${index + 1}, now ${heroName(seat.hero)}`"
          :aria-pressed="choosing === index"
          :style="{ background: `var(--seat-${index})` }"
        >
          <img :src="heroPortrait(seat.hero)" alt="" />
        </button>
        <SitterPicker
          v-model="seat.who"
          :label="`Player ${index + 1}`"
          :names
          :levels="size > 1 ? COMPUTER : []"
          :placeholder="size > 2 ? 'Guest' : undefined"
        />
      </div>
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
    <HeroPicker
      v-model="seats[choosing]!.hero"
      :label="`Hero for player ${choosing + 1}`"
      :heroes
    />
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
  align-items: center;
  gap: var(--space-3);
}

.seat {
  display: flex;
  flex: 0 1 18rem;
  gap: var(--space-2);
}

.seat > div,
.seats p {
  flex: 1;
}

.seat > button {
  flex: none;
  overflow: hidden;
  width: 2.5rem;
  border: 0.1rem solid var(--ink);
  border-radius: var(--radius);
}

.seat > [aria-pressed='true'] {
  box-shadow: 0 0 0 0.22rem var(--trim);
}
</style>
