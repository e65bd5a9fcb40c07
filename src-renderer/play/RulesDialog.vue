<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { GameView } from '#shared/games'
import AppDialog from '../ui/AppDialog.vue'
import type { Action } from '../ui/input/actions'
import { padInUse } from '../ui/input/pads/in-use'
import KeyCap from '../ui/KeyCap.vue'
import PadCap from '../ui/PadCap.vue'
import { SCREEN_ACTIONS } from './actions'
import { partsOf } from './games'

const props = defineProps<{ view: GameView }>()
defineEmits<{ close: [] }>()

const guide = computedAsync(() => partsOf(props.view).guide(props.view))
const actions = computed(() =>
  [guide.value?.actions ?? {}, SCREEN_ACTIONS].flatMap((table) => Object.values<Action>(table)),
)

/** A run of digits is one cap, and the system's own keys for undo and redo go without saying. */
function capsOf({ keys }: Action): string[] {
  if (keys.length > 3 && keys.every((key) => /\d/.test(key))) return [`${keys[0]}-${keys.at(-1)}`]
  return keys.filter((key) => !key.startsWith('Control'))
}
</script>

<template>
  <AppDialog :title="partsOf(view).name" wide @close="$emit('close')">
    <div v-if="guide" class="guide">
      <div class="topics">
        <section v-for="[heading, text] in guide.topics" :key="heading">
          <h3>{{ heading }}</h3>
          <p>{{ text }}</p>
        </section>
      </div>
      <section v-if="padInUse">
        <h3>Buttons</h3>
        <dl>
          <dt>D-pad</dt>
          <dd>Move to any control, then press it with <PadCap button="A" spoken /></dd>
          <template v-for="{ pad, does } in actions.filter(({ pad }) => pad.length)" :key="does">
            <dt><PadCap v-for="button in pad" :key="button" :button spoken /></dt>
            <dd>{{ does }}</dd>
          </template>
          <dt><PadCap button="Select" spoken /></dt>
          <dd>Say whose pad this is</dd>
        </dl>
      </section>
      <section v-else>
        <h3>Keys</h3>
        <dl>
          <template v-for="action in actions.filter(({ keys }) => keys.length)" :key="action.does">
            <dt><KeyCap v-for="name in capsOf(action)" :key="name" :name spoken /></dt>
            <dd>{{ action.does }}</dd>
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
  gap: var(--space-1) var(--space-2);
}

dt {
  display: flex;
  flex-wrap: wrap;
  gap: 0.12rem;
}
</style>
