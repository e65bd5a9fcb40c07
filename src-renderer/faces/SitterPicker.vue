<script setup lang="ts">
import { promiseTimeout } from '@vueuse/core'
import {
  AutocompleteAnchor,
  AutocompleteContent,
  AutocompleteInput,
  AutocompleteItem,
  AutocompleteRoot,
  AutocompleteTrigger,
} from 'reka-ui'
import { computed, ref } from 'vue'
import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'
import { LEVEL_BLURBS, LEVEL_NAMES, type Level } from '#shared/tennis/coach'
import { useRoster } from './looks'
import PlayerName from './PlayerName.vue'
import AppIcon from '../ui/AppIcon.vue'

/** Type a name, or pick a player or a computer. Left empty, it is a guest. */
const props = defineProps<{
  label: string
  /** The players to offer. */
  names: readonly string[]
  levels?: readonly Level[]
  /** Shown for an empty field, where that does not mean a guest. */
  placeholder?: string
}>()

const sitter = defineModel<Sitter>({ required: true })
/** Someone was taken from the list, in place of `before`. A name typed part-way is no pick. */
const emit = defineEmits<{ picked: [before: Sitter] }>()
const roster = useRoster()
const open = ref(false)

const computerText = (level: Level) => `${LEVEL_NAMES[level]} (computer)`

const text = computed({
  get: () =>
    sitter.value.kind === 'computer'
      ? computerText(sitter.value.level)
      : sitter.value.kind === 'player'
        ? sitter.value.name
        : '',
  set(name) {
    const level = props.levels?.find((each) => computerText(each) === name)
    sitter.value = level
      ? { kind: 'computer', level }
      : name.trim()
        ? { kind: 'player', name }
        : { kind: 'guest' }
  },
})

/** Narrowed only while a name is being typed, so that the arrow always offers everyone. */
const typed = ref('')
const matches = (name: string) => nameKey(name).includes(nameKey(typed.value))
const isTyped = (name: string) => nameKey(name) === nameKey(typed.value.trim())
/** Enter takes the first, so that is what was typed, and never a longer name that holds it. */
const offered = computed(() => {
  const like = props.names.filter(matches)
  if (!typed.value.trim() || like.length === 0) return like
  return [like.find(isTyped) ?? typed.value, ...like.filter((name) => !isTyped(name))]
})
const computers = computed(() => (typed.value ? [] : (props.levels ?? [])))
const anyOffered = computed(() => offered.value.length + computers.value.length > 0)

let before = sitter.value
const remember = () => void (before = sitter.value)

async function onPick(): Promise<void> {
  const replaced = before
  // The list sets the field just after it says what was picked.
  await promiseTimeout(0)
  emit('picked', replaced)
  remember()
}

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value
}

function nextAfter(field: HTMLInputElement): HTMLInputElement | undefined {
  const fields = [...(field.form?.querySelectorAll<HTMLInputElement>('[role=combobox]') ?? [])]
  return fields[fields.indexOf(field) + 1]
}

/** Enter goes on to the form's next name, so that only the last one can send it. */
function goOn(press: KeyboardEvent): void {
  const next = nextAfter(press.target as HTMLInputElement)
  if (!next) return
  press.preventDefault()
  if (press.repeat) return
  setOpen(false)
  next.focus()
  next.select()
}

/**
 * The list's first line is the name as typed, so there is nothing to pick. Putting the list away
 * before it hears Enter leaves the key to send the form, as it would with no list.
 */
function sendAsTyped(press: KeyboardEvent): void {
  const field = press.target as HTMLInputElement
  const marked = document.getElementById(field.getAttribute('aria-activedescendant') ?? '')
  if (typed.value.trim() && !marked?.previousElementSibling && !nextAfter(field)) setOpen(false)
}

/** Escape puts the list away, and leaves any dialog around it open. */
function putAway(press: KeyboardEvent): void {
  if (!open.value || !anyOffered.value) return
  press.preventDefault()
  setOpen(false)
}

function setOpen(wanted: boolean): void {
  open.value = wanted
  if (!wanted) typed.value = ''
}
</script>

<template>
  <div class="picker" @keydown.enter.capture="sendAsTyped">
    <AutocompleteRoot
      v-model="text"
      :open="open && anyOffered"
      ignore-filter
      open-on-click
      @update:open="setOpen"
    >
      <AutocompleteAnchor>
        <AutocompleteInput
          :aria-label="label"
          :placeholder="
            placeholder ??
            (levels?.length ? 'Guest, a name or a computer' : 'Guest, or type a name')
          "
          @focus="remember"
          @input="onInput"
          @keydown.enter="goOn"
          @keydown.esc="putAway"
        />
        <AutocompleteTrigger
          v-if="names.length > 0 || levels?.length"
          class="arrow"
          :aria-label="`Choose ${label}`"
          ><AppIcon name="down"
        /></AutocompleteTrigger>
      </AutocompleteAnchor>
      <AutocompleteContent class="list card" :aria-label="label">
        <AutocompleteItem
          v-for="name in offered"
          :key="name"
          :value="name"
          class="item"
          @select="onPick"
          ><PlayerName
            v-if="names.includes(name)"
            :who="{ name, playerId: roster.called(name)?.id }"
          /><template v-else>{{ name }} <small>As typed</small></template></AutocompleteItem
        >
        <AutocompleteItem
          v-for="level in computers"
          :key="level"
          :value="computerText(level)"
          class="item"
          @select="onPick"
        >
          <PlayerName :who="{ name: LEVEL_NAMES[level], level }"
            >{{ computerText(level) }}
            <small v-if="computers.length > 1">{{ LEVEL_BLURBS[level] }}</small></PlayerName
          >
        </AutocompleteItem>
      </AutocompleteContent>
    </AutocompleteRoot>
  </div>
</template>

<style scoped>
.picker {
  position: relative;
  anchor-name: --picker;
  anchor-scope: --picker;
}

.picker :deep(input) {
  width: 100%;
  padding-right: 2.2rem;
  font-weight: 800;
}

.picker :deep(input::placeholder) {
  font-weight: 600;
}

.picker :deep(.arrow) {
  position: absolute;
  inset: 0 0 0 auto;
  width: 2.3rem;
}

/* Fixed, so that neither a dialog's edge nor the foot of a low window cuts it off. */
.picker :deep(.list) {
  --face: 1.7rem;

  position: fixed;
  z-index: 10;
  top: anchor(bottom);
  left: anchor(left);
  overflow: auto;
  width: anchor-size(width);
  max-height: min(15rem, 40vh);
  margin-block: 0.2rem;
  padding: var(--space-1);
  border-radius: var(--radius);
  position-anchor: --picker;
  position-try-fallbacks: flip-block;
  text-align: left;
}

/* A dialog's buttons are on the right. */
dialog .picker :deep(.list) {
  width: min(anchor-size(width), 16rem);
}

.picker :deep(.item) {
  flex: none;
  padding: 0.3rem var(--space-2);
  border-radius: 0.4rem;
  font-weight: 800;
  cursor: pointer;
}

.picker :deep(.item[data-highlighted]) {
  background: var(--ball);
}

small {
  display: block;
  font-size: var(--size-xs);
  font-weight: 600;
  line-height: 1.15;
}
</style>
