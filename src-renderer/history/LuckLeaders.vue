<script setup lang="ts">
import { computed } from 'vue'
import { count } from '#shared/words'
import PlayerFace from '../faces/PlayerFace.vue'
import { luckOf, type DieRow } from './luck'

/** `rows` come luckiest first. */
const props = defineProps<{ rows: readonly DieRow[] }>()

const leaders = computed(() => {
  const [top, foot] = [props.rows[0], props.rows.at(-1)]
  return [
    ...(top && luckOf(top) > 0 ? [{ title: 'Luckiest', mood: 'cheering', row: top } as const] : []),
    ...(foot && luckOf(foot) < 0
      ? [{ title: 'Unluckiest', mood: 'glum', row: foot } as const]
      : []),
  ]
})
</script>

<template>
  <div v-if="leaders.length > 0" class="columns">
    <section v-for="{ title, mood, row } in leaders" :key="title" class="panel leader">
      <PlayerFace :who="row" :mood />
      <div>
        <h2>
          <span class="caption">{{ title }}</span> {{ row.name }}
        </h2>
        <p>
          Averages <b>{{ row.mean.toFixed(2) }}</b> over {{ count(row.rolls, 'roll') }} of the d{{
            row.sides
          }}, where {{ (row.sides + 1) / 2 }} is par.
        </p>
      </div>
    </section>
  </div>
</template>

<style scoped>
.columns {
  align-items: stretch;
}

.leader {
  --face: 5rem;

  display: flex;
  align-items: center;
  gap: var(--space-4);
}

h2 {
  font-size: var(--size-xl);
}

.caption {
  display: block;
  font-family: var(--plain);
}
</style>
