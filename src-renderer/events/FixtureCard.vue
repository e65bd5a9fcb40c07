<script setup lang="ts">
import type { OpenFixture } from '#shared/events/event'
import { moment } from '../app/format'
import AppButton from '../ui/AppButton.vue'
import { EVENT_ACTIONS } from './actions'
import { useEvent } from './context'
import EntrantName from './EntrantName.vue'

/** The `first` on the page has the keys. */
defineProps<{ fixture: OpenFixture; caption: string; first?: boolean }>()

const { play, chosen } = useEvent()
</script>

<template>
  <section class="fixture card" :aria-label="caption">
    <div class="about">
      <p class="caption">{{ caption }} · {{ fixture.length }}</p>
      <p class="display">
        <template v-for="(side, index) in fixture.sides" :key="index">
          <span v-if="index > 0" class="versus">v</span>{{ ' ' }}
          <template v-for="(id, place) in side" :key="id">
            {{ place > 0 ? ' & ' : '' }}<EntrantName :id />{{ ' ' }}
          </template>
        </template>
      </p>
      <p v-if="fixture.underWay !== null" class="soft">Under way: {{ fixture.underWay }}</p>
      <p v-else-if="fixture.tied" class="soft">A tie! It is played again on a new seed.</p>
      <p v-if="fixture.dueAt !== null" class="soft">To start by {{ moment(fixture.dueAt) }}</p>
    </div>
    <div class="row">
      <AppButton
        tone="primary"
        icon="play"
        :action="first ? EVENT_ACTIONS.play : undefined"
        :data-next="first || undefined"
        @click="play(fixture.fixture)"
        >{{
          fixture.underWay !== null ? 'Continue' : fixture.computersOnly ? 'Watch' : 'Play'
        }}</AppButton
      >
      <AppButton
        icon="pencil"
        :action="first ? EVENT_ACTIONS.result : undefined"
        @click="chosen = fixture.fixture"
        >Result</AppButton
      >
    </div>
  </section>
</template>

<style scoped>
.fixture {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-4);
  padding: var(--space-3) var(--space-4);
}

.about {
  flex: 1 1 18rem;
}

.display {
  font-size: var(--fixture-size, var(--size-l));
}

.versus {
  margin: 0 0.15em;
  color: var(--trim);
}
</style>
