<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { ACT_IDS } from '#shared/hero-run/content'
import { PLAY_ACTIONS } from '../../../play/actions'
import { useSetUpLink } from '../../../play/set-up-link'
import { useStart } from '../../../play/start'
import WayTile from '../../../play/WayTile.vue'
import { call, useAnswer } from '../../../services/bridge'
import { useSettings } from '../../../services/settings'
import AppButton from '../../../ui/AppButton.vue'
import { number } from '../../../ui/format'
import { action } from '../../../ui/input/actions'
import { useHeroes } from '../heroes'
import HeroArt from './HeroArt.vue'
import RunArt from './RunArt.vue'

const DailyDialog = defineAsyncComponent(() => import('../DailyDialog.vue'))

const ACTIONS = {
  classic: action('H', 'Set up a Classic run'),
  adventure: action('A', 'Set up an Adventure'),
  next: action('N', 'Play the next rank'),
}

const { answer: standing } = useAnswer('runStanding')
const { answer: daily } = useAnswer('dailyTables', () => ({}))
const classic = computed(() => standing.value?.classic)
const adventure = computed(() => standing.value?.adventure)
/** What its button plays. */
const onOffer = computed(() => adventure.value?.unfinished ?? adventure.value)
const leaders = computed(() => daily.value?.scores.filter(({ rank }) => rank === 1) ?? [])
const { heroName } = useHeroes()
const settings = useSettings()
const setUp = useSetUpLink('hero-run', 'lastRun')
const asking = ref(false)

const adventureLine = computed(() => {
  if (!adventure.value) return 'Relics, bosses and a road to win'
  const { unfinished, won } = adventure.value
  const run = `rank ${onOffer.value!.rank} with ${heroName(onOffer.value!.hero)}`
  if (unfinished) return `Begun: ${run}`
  return won ? 'Every rank won' : `Next: ${run}`
})

const dailyLine = computed(() => {
  const [first, second] = leaders.value
  if (!first) return 'The same dice for all, once a day'
  return `${second ? "Shares today's lead" : 'Leads today'} with ${number(first.score)}`
})

const playNext = useStart(() => {
  const { who, hero, rank, unfinished } = adventure.value!
  if (unfinished) return call('openGame', { game: unfinished.game })
  const { name } = who
  const chosen = settings.current.lastRun?.seats
  const [last] = chosen?.length === 1 ? chosen : []
  const isTheirs = last?.hero === hero && last.who.kind === 'player' && last.who.name === name
  return call('startRun', {
    seats: [{ who: { kind: 'player', name }, hero, power: isTheirs ? last.power : undefined }],
    rules: 'adventure',
    rank,
  })
})
</script>

<template>
  <WayTile
    name="Classic"
    game="Hero Run"
    :line="
      classic
        ? `Best: ${number(classic.best)} with ${heroName(classic.hero)}`
        : 'Last as long as you can'
    "
    :who="classic ? [classic.who] : []"
    :to="setUp({ rules: 'classic' })"
    :action="ACTIONS.classic"
  >
    <template #art><RunArt :hero="classic?.hero" /></template>
  </WayTile>
  <WayTile
    name="Adventure"
    :line="adventureLine"
    :who="adventure ? [adventure.who] : []"
    :to="setUp({ rules: 'adventure', rank: `${adventure?.rank ?? 1}` })"
    :action="ACTIONS.adventure"
  >
    <template #art>
      <HeroArt
        :hero="standing && (onOffer?.hero ?? 'pip')"
        :place="ACT_IDS[((onOffer?.rank ?? 1) - 1) % ACT_IDS.length]!"
        :mood="adventure?.won ? 'cheer' : null"
        :aside="!!adventure"
      />
    </template>
    <AppButton v-if="adventure" tone="primary" :action="ACTIONS.next" small @click="playNext"
      >{{ adventure.unfinished ? 'Resume' : 'Play'
      }}<span class="unseen"> rank {{ onOffer!.rank }}</span></AppButton
    >
  </WayTile>
  <WayTile
    name="Daily run"
    :line="dailyLine"
    :who="leaders.slice(0, 1).map(({ name, playerId }) => ({ name, playerId: playerId! }))"
    :action="PLAY_ACTIONS.daily"
    @open="asking = true"
  >
    <template #art><HeroArt :hero="daily?.hero" place="dawn" /></template>
  </WayTile>
  <DailyDialog v-if="asking" @close="asking = false" />
</template>
