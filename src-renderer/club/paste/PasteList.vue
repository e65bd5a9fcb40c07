<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { SHEET_ENDINGS } from '#shared/files'
import type { Sitter } from '#shared/games'
import type { Result } from '#shared/result'
import type { Level } from '#shared/tennis/coach'
import { useRoster } from '../../faces/looks'
import { isSeveral } from '../../faces/offers'
import { onTypedList } from '../../faces/typed-lists'
import AppButton from '../../ui/AppButton.vue'
import { CLUB_ACTIONS } from '../actions'
import PasteDialog from './PasteDialog.vue'
import { useSource } from './source'

/** A button for entering many names. While it is on the page, a list pasted or dropped anywhere comes to it. */
const { size = 1 } = defineProps<{
  /** How many make an entrant. */
  size?: number
  /** Whether half a pair can be entered, to wait for a partner. */
  halves?: boolean
  /** Those who are in already. */
  present: readonly string[]
  /** The computers that can be entered. */
  levels?: readonly Level[]
  /** How many more entrants there is room for. */
  room?: number
  /** A refusal keeps the grid open, and is shown in it. */
  add: (entrants: Sitter[][]) => void | Promise<Result<unknown> | null>
  small?: boolean
}>()

const roster = useRoster()
const source = useSource()
const { isOpen, show } = source

/** One name pasted into a field stays there, and so does one line in a field that is not for names. */
function isForUs(pasted: string, target: Element): boolean {
  if (target instanceof HTMLTextAreaElement) return !target.value.trim()
  if (!target.matches('input:not([type=radio], [type=checkbox])')) return true
  if (/[\t\r\n]/.test(pasted)) return true
  const isForNames = target.matches('[role=combobox], [aria-label=Name]')
  return isForNames && isSeveral(pasted) && !roster.called(pasted)
}

onTypedList(show)

useEventListener(document, 'paste', (paste) => {
  const pasted = paste.clipboardData?.getData('text/plain') ?? ''
  if (!pasted.trim() || !isForUs(pasted.trim(), paste.target as Element)) return
  paste.preventDefault()
  show(pasted)
})

// The window takes any drop that gets past here for a game file.
useEventListener(document, 'drop', (drop) => {
  const files = [...(drop.dataTransfer?.files ?? [])]
  const isSheet = ({ name }: File) => SHEET_ENDINGS.some((end) => name.toLowerCase().endsWith(end))
  if (!isOpen.value && !files.some(isSheet)) return
  drop.preventDefault()
  drop.stopPropagation()
  void source.open(files)
})
</script>

<template>
  <AppButton
    icon="copy"
    :tone="small ? 'quiet' : undefined"
    :small
    :action="CLUB_ACTIONS.paste"
    @click="show('')"
    >Paste a list</AppButton
  >
  <Teleport v-if="isOpen" to="body">
    <PasteDialog :source :size :halves :present :levels :room :add @close="show(null)">
      <slot />
    </PasteDialog>
  </Teleport>
</template>
