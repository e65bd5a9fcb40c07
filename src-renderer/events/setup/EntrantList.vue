<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import type { Sitter } from '#shared/games'
import { cleanName, nameKey } from '#shared/names'
import type { Level } from '#shared/tennis/coach'
import { useNotices } from '../../ui/notices'
import PasteList from '../../club/paste/PasteList.vue'
import { usePlayerNames } from '../../faces/player-names'
import { useRoster } from '../../faces/looks'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import SitterPicker from '../../faces/SitterPicker.vue'
import SeedList from './SeedList.vue'

/** `size` is how many make an entrant. With no `levels`, computers cannot enter. */
const props = defineProps<{ size: number; levels: readonly Level[]; byHand: boolean }>()
const emit = defineEmits<{ seedByHand: [] }>()

const entrants = defineModel<Sitter[][]>({ required: true })
const typed = ref<Sitter>({ kind: 'guest' })
const panel = useTemplateRef('panel')
const players = usePlayerNames()

const roster = useRoster()

const present = computed(() =>
  entrants.value.flat().flatMap((one) => (one.kind === 'player' ? one.name : [])),
)
const isIn = (name: string) => present.value.some((one) => nameKey(one) === nameKey(name))
const names = computed(() => players.value.filter((name) => !isIn(name)))
/** The next size of bracket that has no byes. */
const full = computed(() => 2 ** Math.max(2, Math.ceil(Math.log2(entrants.value.length + 1))))

const focus = (selector: string) => panel.value!.querySelector<HTMLElement>(selector)!.focus()

function add(sitter: Sitter): void {
  const short = entrants.value.find(({ length }) => length < props.size)
  if (short) short.push(sitter)
  else entrants.value.push([sitter])
}

/** Answers whether the field is now empty. */
function addTyped(): boolean {
  const sitter = typed.value
  // An old club may have a player whose name would be refused if it were new.
  const isNew = sitter.kind === 'player' && !roster.called(sitter.name)
  const name = isNew ? cleanName(sitter.name) : undefined
  if (name?.ok === false) {
    useNotices().warn(name.message)
    return false
  }
  if (sitter.kind === 'player' && isIn(sitter.name))
    useNotices().tell(`${sitter.name.trim()} is already in`)
  else if (sitter.kind !== 'guest') add(sitter)
  typed.value = { kind: 'guest' }
  return true
}

const inOrder = ref(false)

function addPasted(pasted: Sitter[][]): void {
  for (const members of pasted) {
    // A pair stays whole, so it goes ahead of anyone still without a partner.
    const whole = entrants.value.filter(({ length }) => length === props.size).length
    if (members.length === props.size) entrants.value.splice(whole, 0, members)
    else entrants.value.push(members)
  }
  if (inOrder.value) emit('seedByHand')
}

const addEveryone = () => names.value.forEach((name) => add({ kind: 'player', name }))

/** With each level in turn, so that there is someone for everyone to beat. */
function fill(): void {
  const wanted = full.value * props.size - entrants.value.flat().length
  for (let added = 0; added < wanted; added++) {
    add({ kind: 'computer', level: props.levels[added % props.levels.length]! })
  }
}

defineExpose({ addTyped })
</script>

<template>
  <section ref="panel" class="panel stack" aria-label="Entrants">
    <!-- With names on offer, Enter picks one and submits nothing, so its release adds them. -->
    <form @submit.prevent="addTyped" @keyup.enter="addTyped">
      <SitterPicker
        v-model="typed"
        label="Entrant"
        placeholder="Type or pick a name"
        :names
        :levels
      />
      <AppButton icon="plus" submit>Add</AppButton>
    </form>
    <div class="row">
      <PasteList
        :size
        halves
        :present
        :levels
        :room="MOST_ENTRANTS - entrants.length"
        :add="addPasted"
        small
      >
        <AppSwitch v-if="!byHand" v-model="inOrder" label="Seed them in this order" />
      </PasteList>
      <AppButton
        v-if="players.length > 0"
        icon="people"
        tone="quiet"
        small
        :disabled="names.length === 0"
        @click="addEveryone"
        >Add everyone</AppButton
      >
      <AppButton
        v-if="levels.length > 0"
        icon="robot"
        tone="quiet"
        small
        :disabled="full > MOST_ENTRANTS"
        @click="fill"
        >Fill to {{ Math.min(full, MOST_ENTRANTS) }} with computers</AppButton
      >
    </div>
    <slot />
    <div v-if="entrants.length > 0" class="field">
      <span class="caption">{{ entrants.length }} entered</span>
      <SeedList v-model="entrants" :size :by-hand @last-removed="focus('form input')" />
    </div>
    <p v-else class="soft">
      Entrants appear here as you add them.{{ size === 2 ? ' Each two names make a pair.' : '' }}
    </p>
  </section>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: var(--space-2);
}
</style>
