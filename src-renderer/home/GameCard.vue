<script setup lang="ts">
import { computed } from 'vue'
import type { GameKind } from '#shared/games'
import { call } from '../app/bridge'
import { partsOf } from '../play/games'
import { useGame } from '../play/store'
import AppButton from '../ui/AppButton.vue'
import { control } from '../ui/input/actions'
import KeyCap from '../ui/KeyCap.vue'

const props = defineProps<{ kind: GameKind }>()

const name = computed(() => partsOf(props).name)
const card = computed(() => partsOf(props).card)
const learn = async () => useGame().enter(await call('startLesson', { kind: props.kind }))
</script>

<template>
  <section class="game card">
    <div class="art" aria-hidden="true"><component :is="card.art" /></div>
    <div class="words">
      <div>
        <h2>
          <RouterLink :to="`/new/${kind}`" v-bind="control(card.play)"
            >{{ name }}<KeyCap :action="card.play"
          /></RouterLink>
        </h2>
        <p class="soft">{{ card.line }}</p>
      </div>
      <AppButton
        class="aside"
        icon="book"
        :label="`Learn ${name}`"
        :action="card.learn"
        tone="quiet"
        @click="learn"
        >Learn</AppButton
      >
    </div>
  </section>
</template>

<style scoped>
.game {
  position: relative;
  display: grid;
  grid-template-rows: 1fr auto;
}

.game:has(a:hover) {
  background: var(--ball);
}

.art {
  position: relative;
  overflow: hidden;
  border-bottom: var(--outline);
  border-radius: 0.95rem 0.95rem 0 0;
  container-type: size;
}

.words {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: var(--space-3) var(--space-4);
}

a {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  font-size: 2.2rem;
  outline: none;
  text-decoration: none;
}

/* The whole card is the link. */
a::after {
  position: absolute;
  inset: -0.15rem;
  border-radius: var(--radius-l);
  content: '';
}

a:focus-visible::after {
  box-shadow:
    0 0 0 0.15rem #fff,
    0 0 0 0.35rem var(--focus);
}

.aside {
  position: relative;
}
</style>
