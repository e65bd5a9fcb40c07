<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import ArtPicture from '../art/ArtPicture.vue'
import { date } from '../ui/format'
import { playSound } from '../services/sound'
import PlayerFace from '../faces/PlayerFace.vue'
import AppButton from '../ui/AppButton.vue'
import ConfettiBurst from '../ui/ConfettiBurst.vue'
import { EVENT_ACTIONS } from './actions'
import { claimCelebration } from './celebrations'
import { useEvent } from './context'
import { draftAgain } from './setup/plan'
import { againName } from './words'

const { view, nameOf, entrant } = useEvent()
const heading = useTemplateRef('heading')
const celebrating = claimCelebration(view.value)

const names = computed(() => view.value.champions.map(nameOf).join(', '))
const members = computed(() => view.value.champions.flatMap((id) => entrant(id).members))
const title = computed(() => {
  const [first, ...others] = view.value.champions
  if (others.length > 0) return 'Joint champions'
  if (first === undefined) return 'No champion'
  return entrant(first).members.length > 1 ? 'Champions' : 'Champion'
})

onMounted(() => {
  if (!celebrating) return
  playSound('fanfare')
  // After the dialog that entered the last result has handed the focus back.
  requestAnimationFrame(() => {
    heading.value?.closest('main')?.scrollTo(0, 0)
    heading.value?.focus({ preventScroll: true })
  })
})
</script>

<template>
  <section class="stage card" aria-labelledby="champion">
    <div class="prize">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <path v-for="ray in 12" :key="ray" d="M0 0L-9-70H9z" :transform="`rotate(${30 * ray})`" />
      </svg>
      <ArtPicture name="trophy" />
    </div>
    <div class="stack">
      <div class="row winners">
        <PlayerFace v-for="(who, index) in members" :key="index" :who mood="cheering" />
      </div>
      <h2 id="champion" ref="heading" tabindex="-1">
        <span class="ribbon">{{ title }}</span>
        {{ ' ' }}
        <span class="names" :class="{ long: names.length > 24 }">{{
          names || 'Nobody was left'
        }}</span>
      </h2>
      <p>
        <b>{{ view.name }}</b> · {{ date(view.endedAt!) }}
      </p>
      <div class="row">
        <AppButton
          tone="primary"
          icon="again"
          :action="EVENT_ACTIONS.again"
          @click="$router.push(draftAgain(view))"
          >{{ againName(view) }}</AppButton
        >
        <AppButton icon="trophy" :action="EVENT_ACTIONS.hallOfFame" to="/events"
          >Hall of fame</AppButton
        >
      </div>
    </div>
    <ConfettiBurst v-if="celebrating && members.some(({ level }) => !level)" />
  </section>
</template>

<style scoped>
.stage {
  display: grid;
  grid-template-columns: 2fr 3fr;
  overflow: hidden;
  min-height: 22rem;
}

.prize {
  position: relative;
  display: grid;
  place-items: center;
  overflow: hidden;
  border-right: var(--outline);
  background: #1f6340;
}

svg {
  position: absolute;
  top: 50%;
  left: 50%;
  width: 200%;
  fill: #2b7d52;
  translate: -50% -50%;
  animation: sweep calc(4s * var(--pace)) ease-out;
}

picture {
  position: relative;
  width: 16rem;
  animation: pop calc(0.7s * var(--pace));
}

.stack {
  justify-content: center;
  padding: var(--space-5) 2rem;
}

.winners {
  --face: 6rem;
}

.ribbon {
  display: inline-block;
  padding: var(--space-1) var(--space-4);
  border: var(--outline);
  border-radius: var(--radius);
  background: var(--brass);
  font-size: var(--size-xl);
  rotate: -2deg;
}

.names {
  display: block;
  margin-top: var(--space-3);
  font-size: 4.2rem;
  animation: rise calc(0.9s * var(--pace));
}

.long {
  font-size: 2.1rem;
}

@keyframes sweep {
  from {
    rotate: -90deg;
  }
}
</style>
