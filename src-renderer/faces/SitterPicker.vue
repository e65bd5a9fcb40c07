<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import {
  AutocompleteAnchor,
  AutocompleteContent,
  AutocompleteInput,
  AutocompleteItem,
  AutocompleteRoot,
  AutocompleteTrigger,
} from 'reka-ui'
import { computed, ref, useId } from 'vue'
import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'
import { LEVEL_BLURBS, type Level } from '#shared/tennis/coach'
import AppBadge from '../ui/AppBadge.vue'
import AppIcon from '../ui/AppIcon.vue'
import { useRoster } from './looks'
import { NOBODY, offersFor, textOf, type Offer } from './offers'
import PlayerName from './PlayerName.vue'
import { passOnList } from './typed-lists'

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
const badge = useId()
const open = ref(false)
/** Only while a name is being typed, so that the arrow always offers everyone. */
const typed = ref<string | null>(null)
const asking = ref(false)

const offers = computed(() =>
  offersFor(typed.value ?? '', { ...roster, names: props.names, levels: props.levels ?? [] }),
)
/** The first line, if a name is being typed. */
const meant = computed(() => (nameKey(typed.value ?? '') ? offers.value[0] : undefined))
/** The text is not taken as it stands, so the seat is empty until a line is chosen. */
const inDoubt = computed(() => offers.value[1]?.kind === 'new')
const shown = computed(
  () => inDoubt.value || (open.value && offers.value.some(({ kind }) => kind !== 'new')),
)
const isNew = computed(
  () => sitter.value.kind === 'player' && roster.players.value && !roster.called(sitter.value.name),
)

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value
  sitter.value = inDoubt.value ? NOBODY : (meant.value?.sitter ?? NOBODY)
}

let before = sitter.value
const remember = () => void (before = sitter.value)

/** Ends the typing, with the field showing who has the seat. */
function settle(offer?: Offer): void {
  if (offer) sitter.value = offer.sitter
  open.value = asking.value = false
  typed.value = null
}

/** Answers whether the line seats someone. */
function pick(offer: Offer): boolean {
  if (offer.sitter === NOBODY) {
    if (offer.kind === 'several' && passOnList(offer.text)) settle()
    else asking.value = true
    return false
  }
  const replaced = before
  settle(offer)
  before = offer.sitter
  emit('picked', replaced)
  return true
}

/** The form's names, and any field that it has marked as coming after them. */
const IN_TURN = '[role=combobox], [data-after-names] input'

function nextAfter(field: HTMLInputElement): HTMLInputElement | undefined {
  const fields = [...(field.form?.querySelectorAll<HTMLInputElement>(IN_TURN) ?? [])]
  return fields[fields.indexOf(field) + 1]
}

/** Enter takes the marked line and goes on to the form's next name, so that only the last can send it. */
function onEnter(press: KeyboardEvent): void {
  const field = press.target as HTMLInputElement
  const marked = document.getElementById(field.getAttribute('aria-activedescendant') ?? '')
  const offer = (shown.value && offers.value[Number(marked?.dataset.line)]) || meant.value
  const next = nextAfter(field)
  // With nothing to choose, the key is left to send the form, as it would with no list.
  if (!next && (!offer || (offer === meant.value && !inDoubt.value))) return settle()
  press.preventDefault()
  press.stopPropagation()
  if (press.repeat || (offer && !pick(offer))) return
  next?.focus()
  next?.select()
}

/** Escape turns down the list, so a name stays as typed, and leaves any dialog around it open. */
function putAway(press: KeyboardEvent): void {
  if (!shown.value) return
  press.preventDefault()
  settle(inDoubt.value ? offers.value[1] : undefined)
}

function onLeave({ currentTarget, relatedTarget }: FocusEvent): void {
  // Going to another window is not leaving the field.
  const focused = relatedTarget ?? document.activeElement
  if ((currentTarget as Element).contains(focused as Node | null)) return
  if (meant.value?.kind === 'several') passOnList(meant.value.text)
  settle(inDoubt.value ? meant.value : undefined)
}

// A click on the main button would start a game under a name that nobody has chosen.
useEventListener(
  window,
  ['pointerdown', 'mousedown', 'click'],
  (press) => {
    if (!inDoubt.value || !(press.target as Element).closest('.primary, [type=submit]')) return
    press.preventDefault()
    press.stopPropagation()
    if (press.type === 'click' && meant.value!.kind === 'several') pick(meant.value!)
    else asking.value = true
  },
  { capture: true },
)
</script>

<template>
  <div class="picker" @keydown.enter.capture="onEnter" @focusout="onLeave">
    <AutocompleteRoot
      :model-value="typed ?? textOf(sitter)"
      :open="shown"
      ignore-filter
      open-on-click
      @update:open="open = $event"
    >
      <AutocompleteAnchor>
        <AutocompleteInput
          :aria-label="label"
          :aria-describedby="isNew ? badge : undefined"
          :placeholder="
            placeholder ??
            (levels?.length ? 'Guest, a name or a computer' : 'Guest, or type a name')
          "
          @focus="remember"
          @input="onInput"
          @keydown.esc="putAway"
        />
        <AppBadge v-if="isNew" :id="badge" tone="brass">New</AppBadge>
        <AutocompleteTrigger
          v-if="names.length > 0 || levels?.length"
          class="arrow"
          :aria-label="`Choose ${label}`"
          ><AppIcon name="down"
        /></AutocompleteTrigger>
      </AutocompleteAnchor>
      <AutocompleteContent class="list card" :aria-label="label">
        <small v-if="asking" class="asking bad">{{
          meant?.sitter === NOBODY ? 'Change the name, or pick a line.' : 'Who is it? Pick a line.'
        }}</small>
        <!-- The list marks a line whose value is the field's text, which a new name's must not be. -->
        <AutocompleteItem
          v-for="(offer, line) in offers"
          :key="`${line} ${offer.kind} ${offer.text}`"
          :value="offer.kind === 'new' ? `${offer.text} (new)` : offer.text"
          :data-line="line"
          class="item"
          @select.prevent="pick(offer)"
        >
          <PlayerName
            v-if="offer.sitter.kind === 'computer'"
            :who="{ name: offer.text, level: offer.sitter.level }"
            >{{ offer.text }}
            <small v-if="levels!.length > 1">{{
              LEVEL_BLURBS[offer.sitter.level]
            }}</small></PlayerName
          >
          <PlayerName
            v-else-if="offer.kind === 'player'"
            :who="{ name: offer.text, playerId: roster.called(offer.text)?.id }"
          />
          <template v-else>{{ offer.text }}</template>
          <small v-if="offer.note">{{ offer.note }}</small>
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

/* On the field's edge, where it takes no room from the name. */
.badge {
  position: absolute;
  top: -0.6rem;
  right: var(--space-3);
  background: var(--well);
  line-height: 1.2;
  pointer-events: none;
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

.asking {
  padding: var(--space-1) var(--space-2);
}

small {
  display: block;
  font-size: var(--size-xs);
  font-weight: 600;
  line-height: 1.15;
}
</style>
