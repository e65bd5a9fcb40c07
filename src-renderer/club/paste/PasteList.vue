<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import type { Result } from '#shared/result'
import { useRoster } from '../../faces/looks'
import { onTypedList } from '../../faces/typed-lists'
import AppButton from '../../ui/AppButton.vue'
import { CLUB_ACTIONS } from '../actions'
import PasteDialog from './PasteDialog.vue'
import { readList } from './readings'

/** A button for pasting many names. While it is on the page, a list pasted anywhere comes to it. */
const { size = 1 } = defineProps<{
  /** How many make an entrant. */
  size?: number
  /** Those who are in already. */
  present: readonly string[]
  /** How many more entrants there is room for. */
  room?: number
  /** A refusal keeps the preview open, and is shown in it. */
  add: (entrants: string[][]) => void | Promise<Result<unknown> | null>
  small?: boolean
}>()

const roster = useRoster()
const text = ref<string | null>(null)

/** One name pasted into a field stays there, and so does one line in a field that is not for names. */
function isForUs(pasted: string, target: Element): boolean {
  if (!target.matches('input:not([type=radio], [type=checkbox]), textarea')) return true
  if (/[\t\r\n]/.test(pasted)) return true
  if (!target.matches('[role=combobox], [aria-label=Name]')) return false
  const list = readList(pasted, false, (name) => Boolean(roster.called(name)))
  return !list.ok || list.value.readings.some(({ lines }) => lines.length > 1)
}

onTypedList((typed) => (text.value = typed))

useEventListener(document, 'paste', (paste) => {
  const pasted = paste.clipboardData?.getData('text/plain') ?? ''
  if (text.value !== null || !pasted.trim()) return
  if (!isForUs(pasted.trim(), paste.target as Element)) return
  paste.preventDefault()
  text.value = pasted
})
</script>

<template>
  <AppButton
    icon="copy"
    :tone="small ? 'quiet' : undefined"
    :small
    :action="CLUB_ACTIONS.paste"
    @click="text = ''"
    >Paste a list</AppButton
  >
  <Teleport v-if="text !== null" to="body">
    <PasteDialog v-model="text" :size :present :room :add @close="text = null">
      <slot />
    </PasteDialog>
  </Teleport>
</template>
