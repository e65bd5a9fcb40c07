<script setup lang="ts" generic="Row">
import { computed } from 'vue'
import { useSharedTable } from './sheets'
import type { Column } from './table'

const props = defineProps<{
  title: string
  /** What its tools have narrowed it to. Away from them, its title must say so. */
  filters?: readonly (string | false)[]
  columns: readonly Column<Row>[]
  rows: readonly Row[]
  /** For a table that shows only a page of its rows. */
  allRows?: () => Promise<readonly Row[]>
  /** For a table that is still being filled: how many rows to draw so far. */
  upTo?: number
}>()

defineSlots<{
  [key: string]: (props: { row: Row }) => unknown
  empty(): unknown
  'beside-title'(): unknown
  tools(): unknown
  after(): unknown
}>()

useSharedTable(() => ({
  ...props,
  title: [props.title, ...(props.filters ?? [])].filter(Boolean).join(', '),
}))
const shown = computed(() => props.columns.filter(({ sharedOnly }) => !sharedOnly))
</script>

<template>
  <section v-show="upTo !== 0" class="panel stack">
    <div class="row spread">
      <div class="row">
        <h2>{{ title }}</h2>
        <slot name="beside-title" />
      </div>
      <div class="row">
        <slot name="tools" />
      </div>
    </div>
    <table
      v-if="rows.length > 0 && upTo !== 0"
      :aria-label="title"
      :style="{ '--wides': columns.filter(({ wide }) => wide).length }"
    >
      <thead>
        <tr>
          <th
            v-for="{ key, name, value, numeric, wide } in shown"
            :key
            class="caption"
            :class="{ numeric, wide }"
            scope="col"
          >
            <span :class="{ unseen: !value }">{{ name }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows.slice(0, upTo)" :key="index">
          <td v-for="{ key, value, numeric, wide } in shown" :key :class="{ numeric, wide }">
            <slot :name="key" :row>{{ value?.(row) ?? '–' }}</slot>
          </td>
        </tr>
      </tbody>
    </table>
    <slot v-else-if="rows.length === 0" name="empty" />
    <slot name="after" />
  </section>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  position: relative;
  padding: 0.4rem var(--space-2);
  text-align: left;
  white-space: nowrap;
}

td {
  border-top: 0.07rem solid var(--line);
}

.numeric {
  text-align: right;
}

.wide {
  width: calc(60% / var(--wides));
  min-width: 7rem;
  white-space: normal;
}
</style>
