<script setup lang="ts">
import { computed } from 'vue'
import type { GameKind } from '#shared/games'
import { call } from '../services/bridge'
import { partsOf } from '../play/games'
import { useGame } from '../play/store'
import AppButton from '../ui/AppButton.vue'

/** A game and its ways to play. The slot takes any that belong to the club. */
const props = defineProps<{ kind: GameKind }>()

const name = computed(() => partsOf(props).name)
const card = computed(() => partsOf(props).card)
const learn = async () => useGame().enter(await call('startLesson', { kind: props.kind }))
</script>

<template>
  <section class="game card">
    <header>
      <h2>{{ name }}</h2>
      <p class="soft">{{ card.line }}</p>
      <AppButton
        icon="book"
        :label="`Learn ${name}`"
        :action="card.learn"
        tone="quiet"
        small
        @click="learn"
        >Learn</AppButton
      >
    </header>
    <div class="ways"><component :is="card.ways" /><slot /></div>
  </section>
</template>

<style scoped>
.game {
  --way-name: min(1.3rem, 1.62vw);

  display: grid;
  grid-template-rows: auto 1fr;
  gap: 0.4rem;
  padding: 0.4rem 0.5rem 0.5rem;
}

header {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding-left: var(--space-1);
}

h2 {
  flex: none;
  font-size: 1.6rem;
}

header p {
  flex: 1;
  line-height: 1;
}

.ways {
  display: grid;
  grid-template: minmax(5.2rem, 1fr) auto / 1.2fr 1fr 1fr;
  gap: 0.4rem;
}

.ways > :deep(:first-child) {
  --short-cut-padding: 0.35em;
  --short-cut-size: 0.85rem;
}

/* With height to spare, the original game has the whole width of its card. */
@media (min-height: 720px) {
  .game {
    --way-name: 1.4rem;

    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }

  h2 {
    font-size: min(2.2rem, 2.6vw);
  }

  .ways {
    grid-template: minmax(6rem, 1.25fr) auto minmax(5.2rem, 1fr) auto / 1fr 1fr;
    gap: 0.6rem;
  }

  .ways > :deep(:first-child) {
    --short-cut-padding: 0.9em;
    --short-cut-size: var(--size-m);

    grid-column: 1 / -1;
  }

  .ways > :deep(:first-child .words) {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }
}
</style>
