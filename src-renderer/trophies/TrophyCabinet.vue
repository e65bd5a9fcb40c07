<script setup lang="ts">
import { computed } from 'vue'
import type { Profile } from '#shared/club'
import { date, number } from '../ui/format'
import AppIcon from '../ui/AppIcon.vue'
import TrophyMedal from './TrophyMedal.vue'

const props = defineProps<{ profile: Profile }>()

const earned = computed(() =>
  props.profile.trophies
    .flatMap(({ earned, ...card }) => (earned ? { ...card, ...earned } : []))
    .sort((a, b) => b.at - a.at),
)
const lacking = computed(() => props.profile.trophies.filter(({ earned }) => !earned))
</script>

<template>
  <section class="stack" :class="{ panel: earned.length > 0 }" aria-label="Trophies">
    <template v-if="earned.length > 0">
      <h2>
        Trophies <span class="soft">{{ earned.length }} of {{ profile.trophies.length }}</span>
      </h2>
      <ul class="earned" aria-label="Earned">
        <li v-for="{ id, name, text, told, gameId, at, times } in earned" :key="id">
          <RouterLink :to="`/history/${gameId}`">
            <TrophyMedal :id />
            <b v-if="times > 1" class="times">×{{ number(times) }}</b>
            <b class="display name">{{ name }}</b>
            <span class="told">{{ told }}</span>
            <small class="soft">{{ text }} First earned on {{ date(at) }}.</small>
          </RouterLink>
        </li>
      </ul>
    </template>
    <p v-if="profile.crediting" class="soft">Older games are still being read for trophies…</p>
    <details v-if="lacking.length > 0">
      <summary>
        <AppIcon name="down" /><b>Trophies still to earn</b>
        <span class="soft">{{ lacking.length }}</span>
      </summary>
      <ul class="lacking" aria-label="Still to earn">
        <li v-for="{ id, name, text, found, goal } in lacking" :key="id">
          <TrophyMedal :id unearned />
          <p>
            <b class="display">{{ name }}</b>
            <span class="soft"
              >{{ text }} <b v-if="found">{{ found }} of {{ goal }} so far.</b></span
            >
          </p>
        </li>
      </ul>
    </details>
  </section>
</template>

<style scoped>
h2 .soft {
  margin-left: var(--space-2);
  font-family: var(--plain);
}

.earned {
  --medal: 5.2rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  gap: var(--space-3) var(--space-2);
}

a {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 0.15rem;
  border-radius: var(--radius);
  line-height: 1.15;
  text-align: center;
  text-wrap: balance;
  text-decoration: none;
}

.name {
  margin-top: var(--space-1);
  font-size: calc(1.1 * var(--size-m));
}

.told {
  font-size: var(--size-s);
}

small.soft {
  font-size: var(--size-xs);
}

a:hover .name {
  text-decoration: underline;
}

.times {
  position: absolute;
  top: 3.8rem;
  left: calc(50% + 1.2rem);
  padding: 0.05rem 0.35rem;
  border: 0.1rem solid var(--ink);
  border-radius: 1rem;
  background: var(--ball);
  color: var(--ink);
  font-size: var(--size-s);
  white-space: nowrap;
}

.lacking {
  --medal: 3.2rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
  gap: var(--space-3) var(--space-4);
  padding-top: var(--space-2);
}

.lacking li {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

.lacking p {
  display: grid;
  gap: 0.1rem;
  line-height: 1.2;
}
</style>
