<script setup lang="ts">
import {
  DropdownMenuItemIndicator,
  DropdownMenuRadioGroup,
  DropdownMenuRadioItem,
  DropdownMenuSeparator,
} from 'reka-ui'
import { computed, ref, shallowRef } from 'vue'
import AppIcon from '../../ui/AppIcon.vue'
import AppMenu from '../../ui/AppMenu.vue'
import { PAGE_ACTIONS } from '../../ui/input/actions'
import type { MenuItem } from '../../ui/menu'
import PrintedPages from './PrintedPages.vue'
import { sharedTables, sheetOf, type Handout } from '../../ui/sheets'
import { copy, print, printable, saveCsv, savePdf, savePicture, saveSpreadsheet } from './ways'

/** The one way out for every table and bracket on a page. */
const props = defineProps<{ title: string; lead?: string }>()

const ALL = 'All of them'

const tables = computed(sharedTables)
const titles = computed(() => tables.value.map(({ title }) => title))
const choices = computed(() => (titles.value.length > 1 ? [...titles.value, ALL] : []))
const picked = ref('')
const chosen = computed({
  get: () => (choices.value.includes(picked.value) ? picked.value : titles.value[0]),
  set: (title) => (picked.value = title!),
})

type Way = (handout: Handout) => unknown

const onPaper = shallowRef<{ pages: Handout; laidOut: () => void } | null>(null)

/** Mounts the pages afresh, even if the system has never answered for the last ones. */
const printOuts = ref(0)

/** The pages stay laid out until `way` has finished with them. */
const withPages = (way: Way) => async (handout: Handout) => {
  const pages = printable(handout)
  if (!pages) return
  const turn = ++printOuts.value
  await new Promise<void>((laidOut) => (onPaper.value = { pages, laidOut }))
  await way(pages)
  if (turn === printOuts.value) onPaper.value = null
}

const by = (way: Way) => async () => {
  const wanted = tables.value.filter(({ title }) => [ALL, title].includes(chosen.value!))
  const { title, lead = '' } = props
  await way({ title, lead, sheets: await Promise.all(wanted.map(sheetOf)) })
}

const WAYS: MenuItem[] = [
  { name: 'Copy', icon: 'copy', run: by(copy) },
  { name: 'Save as picture', icon: 'picture', run: by(savePicture) },
  { name: 'Save as PDF', icon: 'save', run: by(withPages(savePdf)) },
  { name: 'Print', icon: 'printer', run: by(withPages(print)) },
  { name: 'Save as spreadsheet', icon: 'table', run: by(saveSpreadsheet) },
  { name: 'Save as CSV', icon: 'save', run: by(saveCsv) },
]
</script>

<template>
  <AppMenu icon="share" :action="PAGE_ACTIONS.share" :items="WAYS">
    Share
    <template v-if="choices.length > 0" #head>
      <DropdownMenuRadioGroup v-model="chosen" aria-label="What to share">
        <DropdownMenuRadioItem v-for="value in choices" :key="value" :value @select.prevent>
          <DropdownMenuItemIndicator force-mount class="tick"
            ><AppIcon name="check"
          /></DropdownMenuItemIndicator>
          {{ value }}
        </DropdownMenuRadioItem>
      </DropdownMenuRadioGroup>
      <DropdownMenuSeparator class="rule" />
    </template>
  </AppMenu>
  <PrintedPages v-if="onPaper" :key="printOuts" :handout="onPaper.pages" @ready="onPaper.laidOut" />
</template>

<style scoped>
.tick[data-state='unchecked'] {
  visibility: hidden;
}

.rule {
  margin: var(--space-1);
  border-top: 0.1rem solid var(--line);
}
</style>
