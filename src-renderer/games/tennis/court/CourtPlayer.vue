<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Mood } from '../../../faces/moods'
import AppIcon from '../../../ui/AppIcon.vue'
import { control } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import { TENNIS_ACTIONS } from '../actions'
import { feetOf, placeAt } from './geometry'
import PlayerFigure from './PlayerFigure.vue'
import SpeechBubble from './SpeechBubble.vue'

const props = defineProps<{
  view: ViewOf<'tennis'>
  seat: number
  mood: Mood
  says?: string
  aim?: 'aimed' | 'open' | 'receives'
}>()
defineEmits<{ aim: [] }>()

const who = computed(() => props.view.seats[props.seat]!)
const board = computed(() => props.view.board)
const damage = computed(() => board.value.damage[props.seat]!)
const pressured = computed(() => board.value.pressured.includes(props.seat))
const style = computed(() => board.value.setup.styles?.[props.seat])
</script>

<template>
  <div
    class="anchor"
    :style="{ ...placeAt(feetOf(seat, view.seats.length)), '--paint': `var(--seat-${seat})` }"
  >
    <div
      class="player"
      :class="[{ up: view.toPlay === seat, singles: view.seats.length === 2 }, aim]"
      :data-seat="seat"
    >
      <i v-if="view.toPlay === seat" class="spotlight" />
      <PlayerFigure class="figure" :seat :look="who.look" :mood :damage :sweating="pressured" />
      <SpeechBubble v-if="says" :key="says" :side="seat % 2">{{ says }}</SpeechBubble>
      <div class="plate">
        <b :class="{ long: who.name.length > 20 }">{{ who.name }}</b>
        <span v-if="board.kits" class="kit">
          <span
            :key="board.power[seat]"
            class="power"
            role="img"
            :aria-label="`${board.power[seat]} power`"
            ><AppIcon name="bolt" filled />{{ board.power[seat] }}</span
          >
          <span
            class="wear"
            role="img"
            :aria-label="`${damage} of ${board.kits.breakingDamage} racket damage`"
          >
            <i
              v-for="notch in board.kits.breakingDamage"
              :key="notch"
              :class="{ gone: notch > board.kits.breakingDamage - damage }"
            />
          </span>
        </span>
        <small v-if="pressured" class="pressure">Under pressure</small>
        <small v-else-if="style">{{ style.name }}</small>
      </div>
      <span v-if="aim === 'receives'" class="mark">Receives</span>
      <button
        v-else-if="aim"
        class="target"
        :aria-label="`Aim at ${who.name}`"
        :aria-pressed="aim === 'aimed'"
        v-bind="control(aim === 'open' && TENNIS_ACTIONS.aim)"
        @click="$emit('aim')"
      >
        <span class="mark"
          ><AppIcon name="target" />{{ aim === 'aimed' ? 'Aimed' : 'Aim'
          }}<KeyCap v-if="aim === 'open'" :action="TENNIS_ACTIONS.aim"
        /></span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.anchor {
  position: absolute;
  z-index: 2;
  width: 0;
  height: 0;
}

.player {
  position: absolute;
  bottom: 0;
  translate: -50%;
}

.figure {
  font-size: min(4.3cqh, 1.25rem);
}

.singles .figure {
  font-size: min(5.8cqh, 1.6rem);
}

/* A beam from above, and the pool that it makes on the grass. */
.spotlight {
  position: absolute;
  inset: -100cqh -2.9rem -0.9rem;
  background:
    radial-gradient(50% 1.5rem at 50% calc(100% - 1.5rem), #fffbd0a0 97%, transparent),
    linear-gradient(transparent 45%, #fffbd060 calc(100% - 1.5rem), transparent 0);
  clip-path: polygon(
    48% 0,
    52% 0,
    100% calc(100% - 1.5rem),
    100% 100%,
    0 100%,
    0 calc(100% - 1.5rem)
  );
  pointer-events: none;
}

.plate {
  position: absolute;
  top: calc(100% + 0.15rem);
  left: 50%;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 var(--space-2);
  width: max-content;
  max-width: 17.4rem;
  padding: 0.12rem 0.6rem;
  border: var(--outline);
  border-radius: var(--radius);
  background: var(--cream);
  color: var(--ink);
  font-size: 1.05rem;
  line-height: 1.15;
  translate: -50%;
}

.singles .plate {
  max-width: 21rem;
}

.up .plate {
  background: var(--paint);
  box-shadow: 0 0 0 0.15rem var(--cream);
}

.long {
  font-size: 0.7rem;
  font-weight: 800;
  line-height: 1.05;
  text-align: center;
}

small {
  font-size: 0.7rem;
  font-weight: 800;
  text-align: center;
}

.pressure {
  padding: 0 0.35rem;
  border-radius: 0.3rem;
  background: var(--ink);
  color: var(--ball);
}

.kit,
.power,
.wear {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.1rem;
  min-width: max-content;
}

.power {
  margin-right: 0.3rem;
  font-weight: 900;
  animation: pop calc(0.4s * var(--pace));
}

.power svg {
  fill: var(--ball);
  stroke-width: 2;
}

.wear i {
  width: 0.45rem;
  height: 0.95rem;
  border: 0.1rem solid var(--ink);
  border-radius: 0.15rem;
  background: #37a35f;
}

.wear .gone {
  height: 0.35rem;
  background: #f2503c;
}

.target {
  position: absolute;
  inset: -0.4rem -1.8rem 0;
  border: 0.18rem dashed transparent;
  border-radius: var(--radius-l);
}

.open .target:hover {
  border-color: var(--cream);
}

.mark {
  position: absolute;
  top: 12%;
  display: flex;
  align-items: center;
  gap: 0.25rem;
  width: max-content;
  padding: 0.1rem 0.5rem;
  border: 0.12rem solid var(--ink);
  border-radius: 1rem;
  background: var(--cream);
  color: var(--ink);
  font-size: 0.8rem;
  font-weight: 900;
}

.aimed .mark {
  background: var(--ball);
  font-size: 1.1rem;
}

/* On the side away from the net. */
.player:is([data-seat='0'], [data-seat='2']) .mark {
  right: calc(50% + 2.6rem);
}

.player:is([data-seat='1'], [data-seat='3']) .mark {
  left: calc(50% + 2.6rem);
}
</style>
