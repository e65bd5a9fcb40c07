<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue'
import { withoutPiles } from '#shared/names'
import type { Entry } from './entries'
import { columnName, type Role } from './reader/roles'
import type { Row } from './reader/sheet'
import RowEntries from './RowEntries.vue'

/** What was pasted, as rows and columns, with who each row enters beside it. */
const props = defineProps<{
  rows: readonly Row[]
  /** Null until they have been chosen. */
  roles: readonly Role[] | null
  entries: readonly (readonly Entry[])[]
  pairs: boolean
}>()
const emit = defineEmits<{
  role: [column: number, role: Role]
  tick: [rows: number[], ticked: boolean]
  edit: [row: number, column: number, text: string]
  answer: [listed: string, name: string]
}>()

const options = computed(() => ({
  name: 'Name',
  last: 'Last name',
  ...(props.pairs && { partner: 'Partner', both: 'Both names' }),
  ignore: 'Ignore',
}))
const columns = computed(() => [...props.rows[0]!.cells.keys()])
const isRead = (column: number) => props.roles?.[column] !== 'ignore'
const widths = computed(() =>
  columns.value
    .map((column) => (isRead(column) ? 'minmax(11rem, 2fr)' : 'minmax(6.5rem, 1fr)'))
    .join(' '),
)
const allTicked = computed(() => props.rows.every(({ ticked }) => ticked))
const valueOf = (event: Event) => (event.target as HTMLInputElement).value

/** Tab stops in one row only, and the arrows go from row to row, so a long list is no long way round. */
const current = ref(0)
const body = useTemplateRef('body')
const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }

/** Of a long list, only the rows near the view are drawn, and those that the focus may go to. */
const REACH = 60
const middle = ref(0)
const firstAsked = computed(() =>
  props.entries.findIndex((row) => row.some(({ state }) => state === 'asked')),
)
const isDrawn = (row: number) =>
  Math.abs(row - middle.value) <= REACH ||
  Math.abs(row - current.value) <= 1 ||
  row === firstAsked.value

function onScroll({ target }: Event): void {
  const { scrollTop, clientHeight, scrollHeight } = target as Element
  const row = ((scrollTop + clientHeight / 2) / scrollHeight) * props.rows.length
  // Not for every row, since what is drawn moves the view a little.
  if (Math.abs(row - middle.value) > REACH / 4) middle.value = Math.round(row)
}

// A form's sheet may have many columns before the names.
const head = useTemplateRef('head')
onMounted(async () => {
  await nextTick()
  ;[...head.value!.querySelectorAll('.read')]
    .at(-1)
    ?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
})

function onKey(press: KeyboardEvent): void {
  const from = press.target as HTMLElement
  const by = STEPS[press.key]
  if (!by || (press.key === 'Enter' && !from.dataset.column)) return
  press.preventDefault()
  const row = body.value!.children[current.value + by]
  const place = from.dataset.column ? `[data-column="${from.dataset.column}"]` : 'input'
  row?.querySelector<HTMLElement>(place)?.focus()
}
</script>

<template>
  <div
    class="sheet"
    role="table"
    :aria-rowcount="rows.length + 1"
    aria-label="The list"
    :style="{ '--columns': widths }"
    @scroll="onScroll"
  >
    <div ref="head" class="line head" role="row">
      <div class="tick" role="columnheader">
        <input
          type="checkbox"
          aria-label="Every row"
          :checked="allTicked"
          @change="emit('tick', [...rows.keys()], !allTicked)"
        />
      </div>
      <div v-for="column in columns" :key="column" role="columnheader">
        <select
          :aria-label="columnName(column)"
          :class="{ read: roles && isRead(column) }"
          :value="roles?.[column] ?? ''"
          @change="emit('role', column, valueOf($event) as Role)"
        >
          <option v-if="!roles" value="" disabled>{{ columnName(column) }}</option>
          <option v-for="(name, role) in options" :key="role" :value="role">{{ name }}</option>
        </select>
      </div>
      <div class="who caption" role="columnheader">Who is entered</div>
    </div>
    <div ref="body" role="rowgroup" @keydown="onKey">
      <template v-for="({ cells, ticked }, row) in rows" :key="row">
        <div v-if="!isDrawn(row)" class="undrawn" />
        <div
          v-else
          :aria-rowindex="row + 2"
          class="line"
          :class="{ ticked }"
          role="row"
          @focusin="current = row"
        >
          <div class="tick" role="cell">
            <input
              type="checkbox"
              :aria-label="`Row ${row + 1}: ${cells.filter(Boolean).slice(0, 3).join(', ')}`"
              :checked="ticked"
              :tabindex="row === current ? 0 : -1"
              @change="emit('tick', [row], !ticked)"
            />
          </div>
          <div v-for="(cell, column) in cells" :key="column" class="cell" role="cell">
            <input
              v-if="roles && isRead(column)"
              :value="cell"
              :aria-label="`Row ${row + 1}, column ${column + 1}`"
              :data-column="column"
              :tabindex="row === current ? 0 : -1"
              spellcheck="false"
              @input="emit('edit', row, column, valueOf($event))"
            />
            <template v-else>{{ withoutPiles(cell) }}</template>
          </div>
          <div class="who" role="cell">
            <RowEntries
              v-if="entries[row]!.length > 0"
              :entries="entries[row]!"
              :pairs
              :tabindex="row === current ? 0 : -1"
              @answer="(listed, name) => emit('answer', listed, name)"
            />
            <span v-else-if="roles" class="soft">{{ ticked ? 'No name' : 'Left out' }}</span>
          </div>
        </div></template
      >
    </div>
  </div>
</template>

<style scoped>
.sheet {
  --who: 21rem;

  display: grid;
  grid-template-columns: minmax(min-content, 1fr);
  grid-auto-rows: max-content;
  overflow: auto;
  border: 0.1rem solid var(--edge);
  border-radius: var(--radius);
  scroll-padding-top: 2.6rem;
}

select,
.cell input {
  scroll-margin-inline: 2.2rem var(--who);
}

.line,
.undrawn {
  min-height: 2.05rem;
}

.line {
  display: grid;
  grid-template-columns: 2.2rem var(--columns) var(--who);
  border-bottom: 0.07rem solid var(--line);
}

.head {
  position: sticky;
  z-index: 2;
  top: 0;
  border-color: var(--edge);
}

.head,
.head > * {
  background: var(--well);
}

.sheet select {
  width: calc(100% - 0.3rem);
  min-height: 2rem;
  margin-block: 0.2rem;
  padding: 0 var(--space-1);
  background: var(--cream);
}

.sheet select.read {
  border-color: var(--ink);
  background: var(--ball);
  font-weight: 800;
}

/* The ticks and the outcome stay in view while a wide sheet scrolls between them. */
.tick,
.who {
  position: sticky;
  z-index: 1;
  display: flex;
  align-items: center;
  background: var(--cream);
}

.tick {
  left: 0;
  justify-content: center;
}

.tick input {
  width: 1.3rem;
  height: 1.3rem;
  accent-color: var(--good);
}

.who {
  right: 0;
  flex-wrap: wrap;
  gap: 0.1rem var(--space-3);
  padding: 0.1rem var(--space-2);
  border-left: 0.1rem solid var(--edge);
}

.cell {
  align-content: center;
  overflow: hidden;
  contain: inline-size;
  padding-inline: var(--space-2);
  border-left: 0.07rem solid var(--line);
  color: var(--text-soft);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.cell:has(input) {
  padding: 0;
}

.sheet .cell input {
  width: 100%;
  height: 100%;
  min-height: 0;
  padding: 0 var(--space-2);
  border: 0;
  border-radius: 0;
  background: none;
  outline-offset: -0.2rem;
  text-overflow: ellipsis;
}

.sheet .ticked .cell input {
  background: #fff8;
  color: var(--text);
}
</style>
