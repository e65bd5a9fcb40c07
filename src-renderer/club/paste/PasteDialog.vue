<script setup lang="ts">
import { useFileDialog, useMemoize } from '@vueuse/core'
import { computed, nextTick, reactive, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { SHEET_ENDINGS } from '#shared/files'
import type { Sitter } from '#shared/games'
import { likeWithin } from '#shared/like-names'
import { MOST_PASTED } from '#shared/names'
import type { Result } from '#shared/result'
import type { Level } from '#shared/tennis/coach'
import { count } from '#shared/words'
import { useRoster } from '../../faces/looks'
import { oneAtATime } from '../../services/one-at-a-time'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { entriesOf } from './entries'
import { groupsIn, type Role } from './reader/roles'
import { readSheet, type Sheet } from './reader/sheet'
import SheetGrid from './SheetGrid.vue'
import type { Source } from './source'

const {
  room = MOST_PASTED,
  levels = [],
  ...props
} = defineProps<{
  source: Source
  size: number
  halves?: boolean
  present: readonly string[]
  levels?: readonly Level[]
  room?: number
  add: (entrants: Sitter[][]) => void | Promise<Result<unknown> | null>
}>()
const emit = defineEmits<{ close: [] }>()

const { text, worksheets, problem: refusal, show, open } = props.source
const roster = useRoster()
const isKnown = (name: string) => Boolean(roster.called(name))
const like = useMemoize(roster.like)
const twins = likeWithin()
const read = (text: string) => readSheet(text, props.size > 1, isKnown)

const sheet = shallowRef<Sheet | null>(null)
/** The text as it is being typed, which is shown in place of the grid. */
const draft = ref<string | null>(null)
const answers = reactive(new Map<string, string>())

function change(edit: (sheet: Sheet) => unknown): void {
  edit(sheet.value!)
  sheet.value = { ...sheet.value!, rows: [...sheet.value!.rows] }
  refusal.value = ''
}

const setRole = (column: number, role: Role) =>
  change((sheet) => {
    const roles = sheet.roles ?? sheet.rows[0]!.cells.map((): Role => 'ignore')
    sheet.roles = roles.with(column, role)
  })

const outcome = computed(() => {
  const { size, halves, present } = props
  const place = { called: roster.called, like, twins, size, halves, present, levels }
  return sheet.value ? entriesOf(sheet.value, answers, place) : { rows: [], entrants: [] }
})
const people = computed(() => outcome.value.rows.flat())
const asked = computed(() => people.value.filter(({ state }) => state === 'asked'))

const alike = computed(() => people.value.find(({ twin }) => twin))

const summary = computed(() => {
  const amount = (wanted: string) => people.value.filter(({ state }) => state === wanted).length
  const rowsOut = outcome.value.rows.filter(({ length }) => length === 0).length
  const parts = {
    known: amount('known'),
    new: amount('new'),
    computer: amount('computer'),
    'left out': amount('out') + rowsOut,
  }
  const told = Object.entries(parts).filter(([, amount]) => amount > 0)
  return told.map(([what, amount]) => `${amount.toLocaleString()} ${what}`).join(', ')
})
const adding = computed(() => {
  const { entrants } = outcome.value
  const whole = entrants.filter(({ length }) => length === props.size).length
  const halves = entrants.length - whole
  const parts = [
    whole > 0 && count(whole, props.size > 1 ? 'pair' : 'name'),
    halves > 0 && `${halves} alone`,
  ]
  return parts.filter(Boolean).join(' and ') || 'them'
})
const overflow = computed(() => {
  const over = outcome.value.entrants.length - room
  const space = count(room, props.size > 1 ? 'more pair' : 'more name')
  return over > 0 && draft.value === null ? `There is room for ${space}: untick ${over}` : ''
})
const ready = computed(
  () => outcome.value.entrants.length > 0 && asked.value.length === 0 && !overflow.value,
)

/** What a way makes of the first row. */
function example(roles: readonly Role[]): string {
  const { cells = [] } = sheet.value!.rows.find(({ ticked }) => ticked) ?? {}
  const groups = groupsIn(cells, roles, isKnown).map((names) => names.filter(Boolean).join(' & '))
  return groups.join(' · ').slice(0, 30)
}

const content = useTemplateRef('content')
const addButton = useTemplateRef<{ $el: HTMLElement }>('addButton')

/** To whatever wants an answer next. After a paste that needs none, Enter is all that is left to press. */
async function goOn(): Promise<void> {
  await nextTick()
  const next = content.value?.querySelector<HTMLElement>(
    'textarea, .ways button, [data-state=asked] button',
  )
  ;(next ?? addButton.value?.$el)?.focus()
}

function answer(...given: [listed: string, name: string][]): void {
  for (const [listed, name] of given) answers.set(listed, name)
  void goOn()
}

function choose(roles: readonly Role[]): void {
  change((sheet) => (sheet.roles = [...roles]))
  void goOn()
}

function layOut(): void {
  const result = text.value?.trim() ? read(text.value) : null
  sheet.value = result?.ok ? result.value : null
  // What was typed is kept, but a paste too long to read would be as slow to show.
  draft.value = result?.ok ? null : (draft.value ?? '')
  if (result?.ok === false) refusal.value = result.message
  like.clear()
  answers.clear()
  void goOn()
}
// The club's players decide how a list is read, so it waits for them.
watch([text, worksheets, () => roster.players.value !== undefined], layOut, { immediate: true })

// A workbook often begins with a cover or with notes.
watch(
  worksheets,
  (all) => {
    const headed = all.find((one) => {
      const result = all.length > 1 && read(one.text)
      return result && result.ok && result.value.hasHeader
    })
    if (headed) text.value = headed.text
  },
  { immediate: true },
)

const picker = useFileDialog({ accept: SHEET_ENDINGS.join(), multiple: false, reset: true })
picker.onChange((files) => open([...(files ?? [])]))

const submit = oneAtATime(async () => {
  if (draft.value !== null) {
    // Text that has not changed keeps the work done on its grid.
    if (draft.value !== text.value) return show(draft.value)
    if (sheet.value) draft.value = null
  } else if (ready.value) {
    const result = await props.add(outcome.value.entrants)
    if (result?.ok === false) refusal.value = result.message
    else if (result !== null) return emit('close')
  }
  await goOn()
})
</script>

<template>
  <AppDialog
    title="Paste a list"
    class="paste"
    wide
    :problem="refusal || overflow"
    @close="$emit('close')"
    @submit="submit"
  >
    <div ref="content" class="content">
      <div class="row">
        <select
          v-if="worksheets.length > 1"
          v-model="text"
          aria-label="Worksheet"
          @change="refusal = ''"
        >
          <option v-for="one in worksheets" :key="one.name" :value="one.text">
            Worksheet: {{ one.name }}
          </option>
        </select>
        <p v-if="draft !== null" class="says">
          From a spreadsheet, a mail or a chat. Nobody is added until you say so.
        </p>
        <b v-else-if="!sheet?.roles" class="says bad" role="status"
          >This list can be read in more than one way. Which is it?</b
        >
        <template v-else-if="asked.length > 0">
          <b class="says bad" role="status"
            >Who
            {{
              asked.length > 1
                ? `are ${asked[0]!.listed} and ${asked.length - 1} more`
                : `is ${asked[0]!.listed}`
            }}? Choose in the list, or untick.</b
          >
          <AppButton
            v-if="asked.length > 1"
            tone="quiet"
            small
            @click="answer(...asked.map(({ listed }): [string, string] => [listed, listed]))"
            >All are new</AppButton
          >
        </template>
        <b v-else class="says" role="status"
          >{{ summary
          }}<span v-if="alike" class="bad"
            >. If {{ alike.name }} is {{ alike.twin }}, untick one.</span
          ></b
        >
        <AppButton
          v-if="draft === null"
          icon="pencil"
          tone="quiet"
          small
          @click="((draft = text), goOn())"
          >Edit as text</AppButton
        >
        <AppButton icon="folder" tone="quiet" small @click="picker.open()">Open a file</AppButton>
      </div>
      <textarea
        v-if="draft !== null"
        v-model="draft"
        wrap="off"
        aria-label="The list as text"
        placeholder="Paste it here, drop a .csv or .xlsx file, or type a name a line"
      />
      <template v-else-if="sheet">
        <div v-if="!sheet.roles" class="ways" role="group" aria-label="Which are the names?">
          <AppButton
            v-for="({ name, roles }, nth) in sheet.ways"
            :key="nth"
            small
            @click="choose(roles)"
            >{{ name }} <small>{{ example(roles) }}</small></AppButton
          >
        </div>
        <SheetGrid
          :key="text!"
          class="grid"
          :rows="sheet.rows"
          :roles="sheet.roles"
          :entries="outcome.rows"
          :pairs="size > 1"
          @role="setRole"
          @tick="
            (some, ticked) =>
              change(({ rows }) => some.forEach((at) => (rows[at]!.ticked = ticked)))
          "
          @edit="
            (row, column, cell) =>
              change(({ rows }) => (rows[row]!.cells = rows[row]!.cells.with(column, cell)))
          "
          @answer="(listed, name) => answer([listed, name])"
        />
      </template>
    </div>
    <template #actions>
      <div class="says"><slot /></div>
      <AppButton v-if="draft !== null" tone="primary" icon="table" :disabled="!draft.trim()" submit
        >Show the names</AppButton
      >
      <AppButton v-else ref="addButton" tone="primary" icon="plus" :disabled="!ready" submit
        >Add {{ ready ? adding : 'them' }}</AppButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
dialog.paste {
  width: 66rem;
  height: 44rem;
}

.paste :deep(form) {
  gap: var(--space-2);
  height: 100%;
}

.content {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 0;
}

.content .row,
.ways {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.content .row select {
  max-width: 16rem;
  min-height: 2rem;
}

.says {
  flex: 1 1 12rem;
}

small {
  display: block;
  font-weight: 600;
}

.grid,
textarea {
  flex: 1 1 0;
}

textarea {
  padding: var(--space-2) var(--space-3);
  border: 0.1rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--well);
  color: inherit;
  font: inherit;
  resize: none;
}

textarea::placeholder {
  color: var(--text-soft);
}
</style>
