<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import type { Sitter } from '#shared/games'
import { cleanName, nameKey } from '#shared/names'
import { LEVEL_NAMES, type Level } from '#shared/tennis/coach'
import { useNotices } from '../app/notices'
import PasteList from '../club/paste/PasteList.vue'
import { usePlayerNames } from '../club/player-names'
import { tableOf, useRoster } from '../faces/looks'
import PlayerName from '../faces/PlayerName.vue'
import AppButton from '../ui/AppButton.vue'
import AppSwitch from '../ui/AppSwitch.vue'
import SitterPicker from '../faces/SitterPicker.vue'

/** `size` is how many make an entrant. With no `levels`, computers cannot enter. */
const props = defineProps<{ size: number; levels: readonly Level[]; byHand: boolean }>()
const emit = defineEmits<{ seedByHand: [] }>()

const entrants = defineModel<Sitter[][]>({ required: true })
const typed = ref<Sitter>({ kind: 'guest' })
const panel = useTemplateRef('panel')
const players = usePlayerNames()

const nameOf = (sitter: Sitter) =>
  sitter.kind === 'player'
    ? sitter.name.trim()
    : sitter.kind === 'computer' && `${LEVEL_NAMES[sitter.level]} (computer)`
const namesOf = (members: Sitter[]) => members.map(nameOf).join(' & ')
const roster = useRoster()
const seated = computed(() => tableOf(entrants.value.flat(), roster.players.value ?? []))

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
    useNotices().tell(`${nameOf(sitter)} is already in`)
  else if (sitter.kind !== 'guest') add(sitter)
  typed.value = { kind: 'guest' }
  return true
}

const inOrder = ref(false)

function addPasted(pasted: string[][]): void {
  for (const names of pasted) {
    const members = names.map((name): Sitter => ({ kind: 'player', name }))
    // A pair stays whole, so it goes ahead of anyone still without a partner.
    const whole = entrants.value.filter(({ length }) => length === props.size).length
    if (members.length === props.size) entrants.value.splice(whole, 0, members)
    else members.forEach(add)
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

async function move(from: number, way: 'up' | 'down'): Promise<void> {
  const to = way === 'up' ? from - 1 : from + 1
  entrants.value.splice(to, 0, ...entrants.value.splice(from, 1))
  await nextTick()
  focus(`li:nth-child(${to + 1}) .${way}`)
}

function remove(index: number): void {
  if (index === entrants.value.length - 1) focus('form input')
  entrants.value.splice(index, 1)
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
      <PasteList :size :present :room="MOST_ENTRANTS - entrants.length" :add="addPasted" small>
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
    <ol v-if="entrants.length > 0">
      <li v-for="(members, index) in entrants" :key="index">
        <span class="soft">{{ index + 1 }}</span>
        <PlayerName class="who" :who="seated.slice(index * size, (index + 1) * size)"
          ><b
            >{{ namesOf(members) }}
            <i v-if="members.length < size" class="soft">needs a partner</i></b
          ></PlayerName
        >
        <AppButton
          v-for="way in byHand ? (['up', 'down'] as const) : []"
          :key="way"
          :class="way"
          :icon="way"
          :label="`Move ${namesOf(members)} ${way}`"
          :disabled="index === (way === 'up' ? 0 : entrants.length - 1)"
          tone="quiet"
          small
          @click="move(index, way)"
        />
        <AppButton
          icon="close"
          :label="`Remove ${namesOf(members)}`"
          tone="quiet"
          small
          @click="remove(index)"
        />
      </li>
    </ol>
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

li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) 0;
  border-top: 0.07rem solid var(--line);
}

li > .soft {
  flex: none;
  width: 1.4em;
}

.who {
  flex: auto;
}
</style>
