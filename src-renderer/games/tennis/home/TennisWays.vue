<script setup lang="ts">
import { computed } from 'vue'
import { useSetUpLink } from '../../../play/set-up-link'
import { useStart } from '../../../play/start'
import WayTile from '../../../play/WayTile.vue'
import { useAnswer } from '../../../services/bridge'
import AppButton from '../../../ui/AppButton.vue'
import { number } from '../../../ui/format'
import { action } from '../../../ui/input/actions'
import { COMPANIES } from '../setup/companies'
import { TOUR_ACTIONS } from '../tour/actions'
import { startTour } from '../tour/party'
import RivalArt from './RivalArt.vue'
import TennisArt from './TennisArt.vue'

const SET_UP = action('T', 'Set up a match')

const { answer: standing } = useAnswer('tennisStanding')
const match = computed(() => standing.value?.match)
const tour = computed(() => standing.value?.tour)
const setUp = useSetUpLink('tennis', 'lastTennis')

const tourLine = computed(() => {
  if (!tour.value?.party) return 'Eight rivals, one by one'
  const { rival, rivals } = tour.value
  return rival.beaten ? `All ${rivals} rivals beaten` : `Next: ${rival.name}`
})
const playNext = useStart(() => startTour(tour.value!.rival.id, tour.value!.party!))
</script>

<template>
  <WayTile
    name="A match"
    game="D20 Tennis"
    :line="
      match
        ? `Won ${number(match.won)}, lost ${number(match.lost)}`
        : 'Against the computer or friends'
    "
    :who="match ? [match.who] : []"
    :to="setUp()"
    :action="SET_UP"
  >
    <template #art><TennisArt /></template>
    <AppButton
      v-for="{ value, name, note } in COMPANIES"
      :key="value"
      :label="`${name}: ${note}`"
      small
      :to="setUp({ people: `${value}` })"
      >{{ name }}</AppButton
    >
  </WayTile>
  <WayTile name="The Tour" :line="tourLine" :who="tour?.who" to="/tour" :action="TOUR_ACTIONS.open">
    <template #art><RivalArt v-if="tour" :rival="tour.rival" /></template>
    <AppButton
      v-if="tour?.party && !tour.rival.beaten"
      tone="primary"
      :action="TOUR_ACTIONS.next"
      small
      @click="playNext"
      >{{ tour.rival.unfinished ? 'Resume' : 'Play'
      }}<span class="unseen"> the next rival</span></AppButton
    >
  </WayTile>
</template>
