<script setup lang="ts">
import { computed } from 'vue'
import type { RunView, SeatView } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import PlaceGround from '../pieces/PlaceGround.vue'
import { heroPortrait, villainPortrait } from '../portraits'
import RoadTrack from '../road/RoadTrack.vue'
import { fateOf, moodOf } from '../words'
import ScoreBars from './ScoreBars.vue'

/** A run's last moment: the hero, whoever they faced, and the way that led there. */
const props = defineProps<{ board: RunView; runner: SeatView }>()

const race = computed(() => props.board.seats.length > 1)
const won = computed(() => props.runner.status === 'won')
const act = computed(() => {
  const { acts } = props.board.road ?? {}
  return acts?.findLast(({ stops }) => stops[0]!.round <= Math.max(1, props.runner.rounds))
})
const foe = computed(() => props.runner.endedBy ?? (won.value ? act.value?.boss : null))
/** The road is drawn as the seat to play walked it. */
const road = computed(() => !race.value && props.board.road)
</script>

<template>
  <figure class="tableau">
    <PlaceGround :place="won ? 'dawn' : act?.id" />
    <ArtPicture
      class="figure"
      :name="heroPortrait(runner.hero.id, moodOf(runner))"
      :alt="runner.hero.name"
      data-hero
    />
    <div class="way">
      <figcaption class="display" :class="{ unseen: won && road }">
        {{ race ? `${runner.hero.name}'s points by round` : fateOf(runner) }}
      </figcaption>
      <RoadTrack
        v-if="road"
        class="track"
        :class="{ long: board.map }"
        :acts="road.acts"
        :here="won ? null : board.round"
        named
      />
      <ScoreBars v-else class="bars" :runner />
    </div>
    <ArtPicture
      v-if="foe"
      class="figure"
      :class="{ beaten: won }"
      :name="villainPortrait(foe.id, won ? 'hurt' : 'gloat')"
      :alt="foe.name"
    />
  </figure>
</template>

<style scoped>
.tableau {
  position: relative;
  display: grid;
  grid-template: 100% / minmax(0, 9.5rem) minmax(34.5rem, 1fr) minmax(0, 9.5rem);
  overflow: clip;
  border: var(--outline);
  border-radius: var(--radius-l);
  background: var(--ink);
  color-scheme: dark;
}

.figure {
  position: relative;
  width: 100%;
  height: 100%;
  padding-top: 0.3rem;
}

.beaten {
  rotate: 14deg;
  translate: 0 14%;
}

.way {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: end;
  gap: var(--space-2);
  padding-top: var(--space-2);
  color: var(--cream);
}

figcaption {
  margin-block: auto;
}

figcaption,
.track {
  padding: 0.2rem var(--space-3);
  border-radius: var(--radius);
  background: #12100fd9;
  font-size: 1.4rem;
}

.track {
  --stop: 2.05rem;

  margin-bottom: 0.3rem;
  line-height: 1;
}

.long {
  --stop: 1.7rem;
}

.bars {
  flex: 1;
  width: 94%;
}
</style>
