<script setup lang="ts">
import { computed, onMounted, shallowRef, useId, useTemplateRef } from 'vue'
import type { ViewOf } from '#shared/games'
import type { MapView, PlaceView } from '#shared/hero-run/types'
import { list } from '#shared/words'
import ArtPicture from '../../../art/ArtPicture.vue'
import PlayerFace from '../../../faces/PlayerFace.vue'
import { useGame } from '../../../play/store'
import { control, nth } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import { RUN_ACTIONS } from '../actions'
import PlaceGround from '../pieces/PlaceGround.vue'
import { heroPortrait, villainPortrait } from '../portraits'
import KeptDice from '../road/KeptDice.vue'
import { useRound } from '../round/hand/context'
import MapPlace from './MapPlace.vue'
import MapTrails from './MapTrails.vue'
import PlaceFace from './PlaceFace.vue'
import { chartOf, routesThrough, type Link, type Spot } from './routes'
import { placeText } from './words'

/**
 * The act's map. The places that can be gone to have a card each below it, and a last card tells
 * of whichever other place is pointed at, or else of the boss.
 */
const props = defineProps<{ view: ViewOf<'hero-run'>; map: MapView }>()

const game = useGame()
const { play } = useRound()
const board = computed(() => props.view.board)
const road = computed(() => board.value.road!)
const act = computed(() => road.value.acts[road.value.act]!)
const choosing = computed(() => board.value.phase === 'fork')
const chart = computed(() => chartOf(props.map))
const open = computed(() => chart.value.columns.flat().filter(({ place }) => place!.move))
const onward = computed(() =>
  chart.value.links.filter(({ from, to }) => from === chart.value.here && to.place),
)

const title = useId()
const heading = useTemplateRef('heading')
onMounted(() => choosing.value && !game.replaying && heading.value!.focus())

const pointed = shallowRef<Spot | null>(null)
const focused = shallowRef<Spot | null>(null)
const near = computed(() => pointed.value ?? focused.value)
const lit = computed(() =>
  near.value?.place ? routesThrough(near.value, chart.value.links) : new Set<Link>(),
)
const boss = computed(() => {
  const villain = props.map.boss
  return { kind: 'fight', name: villain.name, text: villain.line, villain }
})
const told = computed(() => (near.value?.place?.move ? null : near.value?.place) ?? boss.value)

const watching = (spot: Spot) => ({
  pointerenter: () => (pointed.value = spot),
  pointerleave: () => (pointed.value = null),
  focus: () => ([pointed.value, focused.value] = [null, spot]),
  blur: () => (focused.value = null),
})
const at = ({ x, y }: Spot) => ({ left: `${x}%`, top: `${y}%` })
const keyOf = ({ move }: PlaceView) => (move ? nth(RUN_ACTIONS.path, move.path) : undefined)
const rivalsAt = ({ seats }: PlaceView) => seats.filter((seat) => seat !== board.value.seat)
const go = ({ move }: PlaceView) => move && play(move)
</script>

<template>
  <section class="act-map" :aria-labelledby="title">
    <PlaceGround :place="act.id" />
    <div class="chart" data-part="map">
      <MapTrails :links="chart.links" :lit />
      <div class="sign card">
        <h2 :id="title" ref="heading" tabindex="-1">
          <small class="caption">Act {{ road.act + 1 }}</small> {{ act.name }}
        </h2>
        <p><b>Relics here:</b> {{ list(map.families.map(({ name }) => name.toLowerCase())) }}</p>
      </div>
      <KeptDice v-if="choosing" class="kept" :dice="board.tray" />
      <i class="spot start" :style="at(chart.start)" />
      <div
        v-for="(column, step) in chart.columns"
        :key="step"
        role="group"
        :aria-label="`Step ${step + 1}`"
      >
        <MapPlace
          v-for="(spot, row) in column"
          :key="row"
          class="spot"
          :style="at(spot)"
          :place="spot.place!"
          :action="keyOf(spot.place!)"
          :aria-label="placeText(spot.place!, map.steps[step + 1])"
          :tabindex="spot.place!.move ? -1 : 0"
          v-on="watching(spot)"
          @click="go(spot.place!)"
        >
          <span class="rivals">
            <PlayerFace v-for="seat in rivalsAt(spot.place!)" :key="seat" :who="view.seats[seat]" />
          </span>
        </MapPlace>
      </div>
      <button
        class="spot boss"
        :style="at(chart.boss)"
        :aria-label="placeText(boss)"
        v-on="watching(chart.boss)"
      >
        <ArtPicture :name="villainPortrait(map.boss.id)" />
      </button>
      <ArtPicture
        class="spot hero piece"
        :class="{ beside: chart.here !== chart.start || board.villain?.grade === 'boss' }"
        :style="at(board.villain?.grade === 'boss' ? chart.boss : chart.here)"
        :name="heroPortrait(board.seats[board.seat]!.hero.id)"
      />
    </div>
    <div class="cards">
      <div v-if="open.length > 0" class="paths" role="group" aria-label="Paths" data-part="paths">
        <button
          v-for="(spot, path) in open"
          :key="path"
          class="path card"
          :class="{ near: near === spot }"
          data-next
          v-bind="control(keyOf(spot.place!))"
          v-on="watching(spot)"
          @click="go(spot.place!)"
        >
          <PlaceFace :place="spot.place!"><KeyCap :action="keyOf(spot.place!)" /></PlaceFace>
        </button>
      </div>
      <div v-else class="paths">
        <div v-for="{ to } in onward" :key="to.y" class="plaque">
          <PlaceFace :place="to.place!"><span class="caption">Next</span></PlaceFace>
        </div>
      </div>
      <div class="plaque" data-part="boss"><PlaceFace :place="told" /></div>
    </div>
  </section>
</template>

<style scoped>
.act-map {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) 8.7rem / minmax(0, 70rem);
  justify-content: center;
  gap: 0.3rem;
  overflow: clip;
  padding: 0.5rem 1rem 0.65rem;
  border-block: var(--outline);
  background: var(--ink);
}

.chart {
  --spot: min(5.2rem, 25cqh);

  position: relative;
  container-type: size;
}

.spot {
  position: absolute;
  translate: -50% -50%;
}

.sign {
  position: absolute;
  width: 10.6rem;
  padding: 0.3rem 0.4rem 0.4rem;
  border-radius: var(--radius);
  font-size: 0.75rem;
  line-height: 1.15;
  text-align: center;
  rotate: -2deg;
}

h2 {
  margin-bottom: 0.15rem;
  font-size: 1.15rem;
}

.sign small {
  display: block;
  font-family: var(--plain);
  font-size: 0.72rem;
}

.kept {
  position: absolute;
  bottom: 0;
  max-width: 11rem;
}

.start {
  width: 1.8rem;
  height: 1.8rem;
  border: var(--outline);
  border-radius: 50%;
  background: #d8b678;
}

.hero {
  width: calc(1.1 * var(--spot));
  border: var(--outline);
  border-radius: 50%;
  background: var(--seat);
  box-shadow: 0 0 0 0.15rem var(--cream);
  animation: pop calc(0.35s * var(--pace));
  pointer-events: none;
}

.beside {
  width: calc(0.72 * var(--spot));
  translate: -155% -50%;
}

.rivals {
  --face: 1.3rem;

  position: absolute;
  top: 40%;
  left: 88%;
  display: flex;
  width: max-content;
}

.boss {
  width: min(11rem, 70cqh, 16cqw);
  border-radius: var(--radius-l);
  outline-color: #fff;
}

.boss picture {
  width: 100%;
  border-bottom: 0.25rem solid var(--ink);
  filter: drop-shadow(0 0 1rem #ff6a4ac0);
}

.cards {
  --token: 1.9rem;

  position: relative;
  display: grid;
  grid-template: 100% / 2fr 1.02fr;
  gap: 0.7rem;
  font-size: 0.82rem;
  font-weight: 700;
}

.paths {
  display: flex;
  justify-content: center;
  gap: inherit;
  border-radius: var(--radius);
}

.path,
.plaque {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  flex: 0 1 26rem;
  padding: 0.35rem 0.6rem 0.2rem;
  border-radius: var(--radius);
}

.path {
  animation: rise calc(0.3s * var(--pace)) ease-out;
}

.path.near {
  background: #fff;
  box-shadow:
    0 0 0 0.2rem var(--ball),
    0 0 0 0.32rem var(--ink);
}

.plaque {
  border: 0.12rem solid var(--brass);
  background: #1d1426;
  color: var(--cream);
  color-scheme: dark;
}
</style>
