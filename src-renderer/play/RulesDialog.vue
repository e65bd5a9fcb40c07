<script setup lang="ts">
import type { GameKind } from '#shared/games'
import { RUN_GUIDE } from '../games/hero-run/guide'
import { TENNIS_GUIDE } from '../games/tennis/guide'
import AppDialog from '../ui/AppDialog.vue'
import KeyCap from '../ui/KeyCap.vue'

export interface Guide {
  readonly title: string
  readonly topics: readonly (readonly [heading: string, text: string])[]
  readonly keys: readonly (readonly [keys: string, does: string])[]
}

const props = defineProps<{ kind: GameKind }>()
defineEmits<{ close: [] }>()

const guide: Guide = props.kind === 'tennis' ? TENNIS_GUIDE : RUN_GUIDE
const keys = [...guide.keys, ['? M Escape', 'Rules, sound, menu']]
</script>

<template>
  <AppDialog :title="guide.title" wide @close="$emit('close')">
    <div class="guide">
      <div class="topics">
        <section v-for="[heading, text] in guide.topics" :key="heading">
          <h3>{{ heading }}</h3>
          <p>{{ text }}</p>
        </section>
      </div>
      <section>
        <h3>Keys</h3>
        <dl>
          <template v-for="[names, does] in keys" :key="does">
            <dt><KeyCap v-for="name in names.split(' ')" :key="name" :name spoken /></dt>
            <dd>{{ does }}</dd>
          </template>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.guide {
  display: grid;
  grid-template-columns: 1fr 17rem;
  gap: var(--space-5);
  font-size: var(--size-s);
}

.topics {
  columns: 2;
  column-gap: var(--space-5);
}

.topics section {
  margin-bottom: var(--space-3);
  break-inside: avoid;
}

h3 {
  margin-bottom: var(--space-1);
  color: var(--trim);
}

dl {
  display: grid;
  grid-template-columns: 6rem 1fr;
  align-items: start;
  gap: var(--space-2);
}

dt {
  display: flex;
  flex-wrap: wrap;
  gap: 0.12rem;
}
</style>
