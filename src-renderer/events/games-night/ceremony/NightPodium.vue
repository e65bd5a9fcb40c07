<script setup lang="ts">
import { onMounted } from 'vue'
import ArtPicture from '../../../art/ArtPicture.vue'
import { playSound } from '../../../services/sound'
import PlayerFace from '../../../faces/PlayerFace.vue'
import ConfettiBurst from '../../../ui/ConfettiBurst.vue'
import FitName from '../../../ui/FitName.vue'
import { claimCelebration } from '../../celebrations'
import { useNight } from '../context'
import NightSky from '../NightSky.vue'
import { useOutcome } from '../outcome'

const { view, night, person, namesOf } = useNight()
const celebrating = claimCelebration(view.value)
onMounted(() => celebrating && playSound('fanfare'))
const { title, how } = useOutcome()
</script>

<template>
  <section class="podium card" aria-labelledby="champion">
    <div class="stage">
      <NightSky />
      <ol aria-label="Podium">
        <li
          v-for="{ place, entrants } in night.podium"
          :key="place"
          :class="`place-${place}`"
          :style="{ '--level': entrants.length, '--place': place }"
        >
          <ArtPicture v-if="place === 1" name="trophy" />
          <div class="faces">
            <PlayerFace v-for="id in entrants" :key="id" :who="person(id)" mood="cheering" />
          </div>
          <div class="step display">
            <b>{{ place }}</b>
            <FitName
              class="names"
              :class="{ many: entrants.length > 2 }"
              :name="namesOf(entrants)"
            />
          </div>
        </li>
      </ol>
    </div>
    <footer aria-live="polite">
      <h2 id="champion" :class="{ long: title.length > 28 }">{{ title }}</h2>
      <p>{{ how }}</p>
    </footer>
    <ConfettiBurst v-if="celebrating" />
  </section>
</template>

<style scoped>
.podium {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
}

.stage {
  position: relative;
  overflow: hidden;
  border-bottom: var(--outline);
  border-radius: 0.95rem 0.95rem 0 0;
  container-type: size;
}

ol {
  position: absolute;
  inset: 0 4cqw;
  display: flex;
  align-items: end;
  justify-content: center;
}

li {
  --size: min(22cqw, 25cqh);
  --face: calc(var(--size) / pow(var(--level), 0.8) * min(1.15, var(--level)));

  display: grid;
  flex: 0 1 calc(21cqw + var(--level) * 8cqw);
  grid-template-columns: 100%;
  justify-items: center;
  /* Third, then second, then first. */
  animation: rise calc(0.5s * var(--pace)) calc((3 - var(--place)) * 0.4s * var(--pace)) backwards;
}

.place-1 {
  --size: min(28cqw, 30cqh);

  flex-basis: calc(26cqw + var(--level) * 8cqw);
}

.place-2 {
  order: -1;
}

picture {
  height: 22cqh;
  margin-bottom: 1cqh;
}

.faces {
  display: flex;
  flex-wrap: wrap-reverse;
  justify-content: center;
  gap: 1.2cqw;
  margin-bottom: 1.5cqh;
}

.step {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: calc(100% + 0.15rem);
  height: calc(39cqh - var(--place) * 6cqh);
  padding-inline: 0.3rem;
  border: var(--outline);
  border-bottom: 0;
  border-radius: 0.5rem 0.5rem 0 0;
  background: #f2c94c;
  box-shadow: inset 0 0.5rem #fff6;
  text-align: center;
  container-type: size;
}

.place-2 .step {
  background: #d5dcdc;
}

.place-3 .step {
  background: #e0a06c;
}

.step b {
  font-size: calc(42cqh - var(--place) * 3cqh);
  line-height: 1;
}

.names {
  font-size: min(1.6rem / pow(var(--level), 0.3), 16cqw);
  white-space: nowrap;
}

.many {
  line-height: 1.1;
  white-space: normal;
}

footer {
  padding: var(--space-3) var(--space-4);
  font-size: 1.1rem;
  text-align: center;
}

h2 {
  font-size: var(--size-xxl);
}

.long {
  font-size: 1.5rem;
}
</style>
