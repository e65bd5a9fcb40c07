<script setup lang="ts">
import type { OpenFixture } from '#shared/events/event'
import AppButton from '../ui/AppButton.vue'
import { useEvent } from './context'
import EntrantName from './EntrantName.vue'

/** The `first` on the page has the keys. */
defineProps<{ fixture: OpenFixture; caption: string; note?: string; first?: boolean }>()

const { play, chosen } = useEvent()
</script>

<template>
  <section class="fixture card" :aria-label="caption">
    <div class="about">
      <p class="caption">{{ caption }} · {{ fixture.length }}</p>
      <p class="display">
        <EntrantName :id="fixture.opponents[0]" /> <span class="versus">v</span> {{ ' '
        }}<EntrantName :id="fixture.opponents[1]" />
      </p>
      <p v-if="fixture.underWay !== null" class="soft">Under way: {{ fixture.underWay }}</p>
      <p v-else-if="fixture.tied" class="soft">A tie! It is played again on a new seed.</p>
      <p v-else-if="note" class="soft">{{ note }}</p>
    </div>
    <div class="row">
      <AppButton
        tone="primary"
        icon="play"
        :shortcut="first ? 'P' : undefined"
        :data-next="first || undefined"
        @click="play(fixture.fixture)"
        >{{
          fixture.underWay !== null ? 'Continue' : fixture.computersOnly ? 'Watch' : 'Play'
        }}</AppButton
      >
      <AppButton icon="pencil" :shortcut="first ? 'R' : undefined" @click="chosen = fixture.fixture"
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
