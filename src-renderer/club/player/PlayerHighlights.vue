<script setup lang="ts">
import { computed } from 'vue'
import type { Profile } from '#shared/club'
import { date } from '../../ui/format'
import PlayerFace from '../../faces/PlayerFace.vue'

/** Form, best partner and nemesis: whichever of them the player has. */
const props = defineProps<{ profile: Profile }>()

const STREAK = 3

const formLine = computed(() => {
  const { form } = props.profile
  const broken = form.findIndex(({ won }) => !won)
  const streak = broken === -1 ? form.length : broken
  if (streak >= STREAK) return `Won the last ${streak}`
  if (form.length === 1) return streak ? 'Won their one match' : 'Lost their one match'
  return `Won ${form.filter(({ won }) => won).length} of the last ${form.length}`
})

const span = computed(() => {
  const days = [props.profile.form.at(-1)!, props.profile.form[0]!].map(({ at }) => date(at))
  return [...new Set(days)].join(' to ')
})

const people = computed(() => {
  const { bestPartner: partner, nemesis, name } = props.profile
  return [
    partner && {
      role: 'Best partner',
      who: partner,
      mood: 'cheering' as const,
      line: `Won ${partner.won} of ${partner.played} together`,
    },
    nemesis && {
      role: 'Nemesis',
      who: nemesis,
      mood: 'calm' as const,
      line: `Leads ${name} ${nemesis.lost}-${nemesis.won}`,
    },
  ].filter((person) => person !== null)
})
</script>

<template>
  <div v-if="profile.form.length > 0" class="highlights">
    <section class="panel form">
      <h2 class="caption">Form</h2>
      <b class="display">{{ formLine }}</b>
      <ol aria-label="The latest matches, the oldest first">
        <li v-for="{ gameId, won, at } in profile.form.toReversed()" :key="gameId">
          <RouterLink
            :to="`/history/${gameId}`"
            :class="{ won }"
            :aria-label="`${won ? 'Won' : 'Lost'} on ${date(at)}`"
            >{{ won ? 'W' : 'L' }}</RouterLink
          >
        </li>
      </ol>
      <p class="soft">{{ span }}</p>
    </section>
    <section v-for="{ role, who, mood, line } in people" :key="role" class="panel person">
      <PlayerFace :who :mood />
      <div>
        <h2 class="caption">{{ role }}</h2>
        <RouterLink class="display" :to="`/players/${who.playerId}`">{{ who.name }}</RouterLink>
        <p class="soft">{{ line }}</p>
      </div>
    </section>
  </div>
</template>

<style scoped>
.highlights {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4);
}

h2 {
  font-family: var(--plain);
}

.display {
  font-size: calc(1.15 * var(--size-l));
  text-decoration: none;
}

a.display:hover {
  text-decoration: underline;
}

.form {
  display: grid;
  flex: 1 1 23rem;
  align-content: center;
  gap: var(--space-1);
}

ol {
  display: flex;
  gap: 0.2rem;
}

ol a {
  display: grid;
  place-content: center;
  width: max(1.9rem, 24px);
  height: max(1.9rem, 24px);
  border: 0.1rem solid var(--edge);
  border-radius: 50%;
  color: var(--text-soft);
  font-size: 0.9rem;
  font-weight: 900;
  text-decoration: none;
}

ol .won {
  border-color: var(--ink);
  background: var(--ball);
  color: var(--ink);
}

.person {
  --face: 4.6rem;

  display: flex;
  flex: 1 1 16rem;
  align-items: center;
  gap: var(--space-3);
}
</style>
