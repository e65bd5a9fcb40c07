<script setup lang="ts">
import type { OpenFixture } from '#shared/events/event'
import { inPairOrder } from '#shared/words'
import { moment } from '../../ui/format'
import AppButton from '../../ui/AppButton.vue'
import { EVENT_ACTIONS } from '../actions'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'

/** The `first` on the page is drawn largest, and has the keys. */
defineProps<{ fixture: OpenFixture; caption: string; first?: boolean }>()

const { play, chosen, nameOf, widthOf } = useEvent()

/** In letters, the most that fits on one line at full size. */
const ONE_LINE = 30
</script>

<template>
  <section class="fixture" :class="first ? 'card first' : 'panel'" :aria-label="caption">
    <p class="caption">{{ caption }} · {{ fixture.length }}</p>
    <p class="display sides" :class="{ long: widthOf(fixture.sides.flat()) > ONE_LINE }">
      <template v-for="(side, index) in fixture.sides" :key="index">
        <span v-if="index > 0" class="versus">v</span>{{ ' ' }}
        <template v-for="(id, place) in inPairOrder(side, nameOf)" :key="id">
          {{ place > 0 ? ' & ' : '' }}<EntrantName :id />{{ ' ' }}
        </template>
      </template>
    </p>
    <div class="row">
      <AppButton
        v-if="!fixture.noPlaying"
        :tone="first ? 'primary' : 'quiet'"
        icon="play"
        :small="!first"
        :action="first ? EVENT_ACTIONS.play : undefined"
        :data-next="first || undefined"
        @click="play(fixture.fixture)"
        >{{
          fixture.underWay !== null ? 'Continue' : fixture.computersOnly ? 'Watch' : 'Play'
        }}</AppButton
      >
      <AppButton
        :tone="first ? undefined : 'quiet'"
        icon="pencil"
        :small="!first"
        :action="first ? EVENT_ACTIONS.result : undefined"
        @click="chosen = fixture.fixture"
        >Result</AppButton
      >
      <b v-if="fixture.underWay !== null">Under way: {{ fixture.underWay }}</b>
      <b v-else-if="fixture.noPlaying">{{ fixture.noPlaying }}.</b>
      <b v-else-if="fixture.tied">A tie! It is played again on a new seed.</b>
      <span v-if="fixture.dueAt !== null" class="soft"
        >To start by {{ moment(fixture.dueAt) }}</span
      >
    </div>
  </section>
</template>

<style scoped>
.fixture {
  --names: 1.55rem;

  display: grid;
  grid-template-rows: auto 1fr auto;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4) var(--space-4);
}

.first {
  --names: var(--first-names, 2.7rem);

  gap: var(--space-3);
}

.sides {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2em 0.45em;
  font-size: var(--names);
}

.long {
  font-size: calc(0.5 * var(--names) + 0.55rem);
}

.versus {
  color: var(--trim);
}
</style>
