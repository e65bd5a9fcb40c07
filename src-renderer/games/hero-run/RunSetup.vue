<script setup lang="ts">
import { computed, ref } from 'vue'
import { MOST_PLAYERS } from '#shared/hero-run/types'
import { LEVELS } from '#shared/tennis/coach'
import ArtPicture from '../../art/ArtPicture.vue'
import { call } from '../../services/bridge'
import { duration } from '../../ui/format'
import { usePlayerNames } from '../../faces/player-names'
import SitterFace from '../../faces/SitterFace.vue'
import { PLAY_ACTIONS } from '../../play/actions'
import { useStart } from '../../play/start'
import AppButton from '../../ui/AppButton.vue'
import AppIcon from '../../ui/AppIcon.vue'
import AppPage from '../../page/AppPage.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import MoreOptions from '../../ui/MoreOptions.vue'
import SitterPicker from '../../faces/SitterPicker.vue'
import { useHeroes } from './heroes'
import { heroPortrait } from './portraits'
import HeroPicker from './setup/HeroPicker.vue'
import { useRunPlan } from './setup/plan'
import PowerPicker from './setup/PowerPicker.vue'
import RankPicker from './setup/RankPicker.vue'
import RuleSetPicker from './setup/RuleSetPicker.vue'

const SIZES = Array.from({ length: MOST_PLAYERS }, (_, index) => ({
  value: index + 1,
  name: index === 0 ? 'Solo' : `Race of ${index + 1}`,
}))
/** Hero Run has one computer player: the strongest. */
const COMPUTER = LEVELS.slice(-1)

const { heroName } = useHeroes()
const names = usePlayerNames()
const {
  size,
  seats,
  sitters,
  swapIfSeated,
  rules,
  ruleSets,
  ruleSet,
  caps,
  roundCap,
  options,
  rank,
  heroOf,
  openPowerOf,
  seed,
  plan,
} = useRunPlan()

const lengths = computed(() => [
  ...caps.value.map((value) => ({ value, name: `${value} rounds` })),
  { value: undefined, name: 'To the end' },
])
const touched = ref(0)
/** The seat whose hero the cards are choosing. */
const choosing = computed(() => Math.min(touched.value, size.value - 1))

const start = useStart(() => call('startRun', plan.value))
</script>

<template>
  <AppPage title="Hero Run" class="setup">
    <template #actions>
      <ChoiceGroup v-model="size" label="Players" hide-label :options="SIZES" />
      <b v-if="options" data-minutes
        ><AppIcon name="clock" /> About {{ duration(options.minutes) }}</b
      >
      <AppButton tone="primary" icon="play" :action="PLAY_ACTIONS.start" large @click="start"
        >Play</AppButton
      >
    </template>
    <form v-if="ruleSet" class="stack" @submit.prevent="start">
      <div class="terms">
        <RuleSetPicker v-model="rules" :rule-sets />
        <div class="field">
          <RankPicker
            v-if="ruleSet.ranks.length > 0"
            v-model="rank"
            :ranks="ruleSet.ranks"
            :open="options?.openRank ?? rank"
          />
          <ChoiceGroup
            v-if="caps.length > 0"
            v-model="roundCap"
            label="Length"
            hide-label
            :options="lengths"
          />
        </div>
      </div>
      <div class="seats">
        <template v-for="(seat, index) in seats" :key="index">
          <div class="seat" :class="seat.who.kind" @focusin="touched = index">
            <button
              v-if="size > 1"
              type="button"
              tabindex="-1"
              :aria-label="`Choose a hero for player ${index + 1}, now ${heroName(seat.hero)}`"
              :aria-pressed="choosing === index"
            >
              <ArtPicture :name="heroPortrait(seat.hero)" />
            </button>
            <SitterFace :sitters :seat="index" />
            <SitterPicker
              v-model="seat.who"
              :label="`Player ${index + 1}`"
              :names
              :levels="size > 1 ? COMPUTER : []"
              :placeholder="size > 2 ? 'Guest' : undefined"
              @picked="swapIfSeated(index, $event)"
            />
          </div>
          <!-- The cards follow their seat in the page, so that Tab goes from each name to its hero. -->
          <HeroPicker
            v-if="index === choosing"
            v-model="seat.hero"
            class="cards"
            :label="`Hero for player ${index + 1}`"
            :heroes="ruleSet.heroes"
            :power="plan.seats[index]!.power"
          />
          <PowerPicker
            v-if="index === choosing && heroOf(seat.hero)?.secondPower"
            class="power"
            :class="{ below: size > 1 }"
            :model-value="plan.seats[index]!.power"
            :hero="heroOf(seat.hero)!"
            :open="!!openPowerOf(seat.hero)"
            @update:model-value="seat.power = $event"
          />
        </template>
        <p v-if="size < 4 && (size > 1 || !heroOf(seats[0]!.hero)?.secondPower)" class="soft">
          {{ size > 1 ? `The cards choose player ${choosing + 1}'s hero.` : 'Pick a hero.' }}
        </p>
      </div>
      <MoreOptions :changed="[plan.seed && `Seed ${plan.seed}`]">
        <label class="row">
          <b>Seed</b>
          <input v-model="seed" aria-label="Seed" placeholder="7KQ2-M9XD" />
          <span class="soft"
            >Meet an earlier run's attacks again. It stays off the high scores.</span
          >
        </label>
      </MoreOptions>
      <button hidden />
    </form>
  </AppPage>
</template>

<style scoped>
.page.setup {
  gap: var(--space-3);
  padding-block: var(--space-3);
}

.terms {
  display: grid;
  grid-template-columns: 1.3fr 1fr;
  align-items: center;
  gap: var(--space-4);
}

.seats {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-3);
}

.power {
  flex: 1 1 22rem;
  order: 1;
}

.below {
  flex-basis: 100%;
}

.cards {
  order: 2;
  width: 100%;
}

.seat {
  --face: 2.4rem;

  display: flex;
  flex: 1;
  min-width: 12rem;
  max-width: 18rem;
  gap: var(--space-2);
}

/* Its pictures and arrow, and then the whole of its name. */
.seat.computer {
  min-width: calc(9rem + 11em);
}

.seat > div,
.seats > p {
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
