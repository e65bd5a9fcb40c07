<script setup lang="ts">
import { computed, onMounted, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Sitter, ViewOf } from '#shared/games'
import type { Chase } from '#shared/hero-run/progress'
import { useAnswer } from '../../../services/bridge'
import { brief } from '../../../ui/format'
import { useNotices } from '../../../ui/notices'
import { playSound } from '../../../services/sound'
import { moodAfter } from '../../../faces/moods'
import PlayerFace from '../../../faces/PlayerFace.vue'
import { PLAY_ACTIONS } from '../../../play/actions'
import EndCard from '../../../play/EndCard.vue'
import { useSettings } from '../../../services/settings'
import AppButton from '../../../ui/AppButton.vue'
import { END_ACTIONS } from '../actions'
import DailyDialog from '../DailyDialog.vue'
import SeedCode from '../SeedCode.vue'
import RacePlaces from './RacePlaces.vue'
import RunFacts from './RunFacts.vue'
import RunTableau from './RunTableau.vue'
import StillToTry from './StillToTry.vue'
import { dailyBoast, finishersOf, headOf, standingOf, tallyOf } from './story'

const props = defineProps<{ view: ViewOf<'hero-run'>; chase?: Chase }>()

const finishers = computed(() => finishersOf(props.view))
const first = computed(() => finishers.value[0]!)
const race = computed(() => finishers.value.length > 1)
const head = computed(() => headOf(props.view))
const rank = computed(() => props.view.board.road?.rank)
/** The best placed of those who have a collection to fill. */
const seeker = computed(
  () => rank.value && finishers.value.find(({ who }) => who.playerId !== null && !who.level)?.who,
)
const asking = ref(false)
const router = useRouter()

const sitters = computed(() =>
  props.view.seats.map(({ name, playerId, level }): Sitter => {
    if (level) return { kind: 'computer', level }
    return playerId === null ? { kind: 'guest' } : { kind: 'player', name }
  }),
)
const { answer: options } = useAnswer('runOptions', () => ({ seats: sitters.value }))
/** After a win, if it is open: a guest's opens nothing until a name is put to it. */
const nextRank = computed(() => {
  const won = !props.view.event && finishers.value.some(({ status }) => status === 'won')
  return won && rank.value! < (options.value?.openRank ?? 0) && rank.value! + 1
})
const scores = computed(() =>
  props.view.daily
    ? `/leaderboards/daily?day=${props.view.daily}`
    : `/leaderboards/scores?rank=${rank.value ?? 0}&edition=${props.view.board.rules.edition}`,
)

/** Set-up opens with this run's seats, whatever was last chosen there. */
function setUpRank(rank: number): void {
  const { seats, rules, roundCap } = props.view.board
  void useSettings().save({
    lastRun: {
      seats: sitters.value.map((who, seat) => ({
        who,
        hero: seats[seat]!.hero.id,
        power: seats[seat]!.hero.power?.id,
      })),
      rules: rules.id,
      rank,
      roundCap: roundCap ?? undefined,
    },
  })
  void router.push('/new/hero-run')
}

async function copy(): Promise<void> {
  await navigator.clipboard.writeText(dailyBoast(props.view.daily!, first.value, props.chase))
  useNotices().tell('Copied the result. It gives nothing away')
}

onMounted(() => head.value.cheer && playSound(race.value ? 'victory' : 'fanfare'))
</script>

<template>
  <EndCard
    :view
    :title="head.title"
    :again="race ? 'Race again' : 'New run'"
    :celebrate="head.cheer"
  >
    <template #art
      ><PlayerFace
        class="face"
        :who="first.who"
        :mood="
          head.cheer ? 'cheering' : first.endedBy && !race ? 'glum' : moodAfter(view, first.who)
        "
    /></template>
    <template #result>
      <span data-result>{{ tallyOf(first) }}</span>
      <span v-if="!race" class="soft">{{ standingOf(first, chase) }}</span>
      <span v-else-if="head.recordBy" class="soft"
        >{{ brief(head.recordBy.name) }} sets a new high score!</span
      >
      <SeedCode v-if="view.seed" :seed="view.seed" />
    </template>
    <RunTableau class="last-moment" :board="view.board" :runner="first" />
    <RacePlaces v-if="race" :view :finishers />
    <RunFacts v-else :view :runner="first" :chase>
      <AppButton
        v-if="view.daily"
        class="aside"
        icon="copy"
        :action="END_ACTIONS.copy"
        small
        @click="copy"
        >Copy the result</AppButton
      >
      <AppButton
        v-else-if="view.board.relicSlots > 0 && first.who.playerId !== null"
        class="aside"
        icon="book"
        :action="END_ACTIONS.collection"
        tone="quiet"
        small
        :to="`/players/${first.who.playerId}/collection`"
        >Collection</AppButton
      >
    </RunFacts>
    <StillToTry v-if="seeker" :player="seeker.playerId!" :name="race ? seeker.name : undefined" />
    <template v-if="view.daily" #again>
      <AppButton tone="primary" icon="people" :action="PLAY_ACTIONS.again" @click="asking = true"
        >Next player</AppButton
      >
    </template>
    <template v-else-if="nextRank" #again>
      <AppButton tone="primary" icon="up" :action="PLAY_ACTIONS.again" @click="setUpRank(nextRank)"
        >On to rank {{ nextRank }}</AppButton
      >
    </template>
    <template #actions>
      <AppButton
        v-if="!view.lesson"
        icon="podium"
        :action="END_ACTIONS.scores"
        tone="quiet"
        small
        :to="scores"
        >Scores</AppButton
      >
    </template>
  </EndCard>
  <DailyDialog v-if="asking" @close="asking = false" />
</template>

<style scoped>
.face {
  --face: 4.6rem;
}

.last-moment {
  flex: 0 1 11.5rem;
  min-height: 0;
}

.aside {
  margin-left: auto;
}
</style>
