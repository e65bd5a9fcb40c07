<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { Sitter } from '#shared/games'
import { LEVEL_NAMES } from '#shared/tennis/coach'
import { pairName } from '#shared/words'
import { seatsFor, useRoster } from '../../faces/looks'
import PlayerName from '../../faces/PlayerName.vue'
import AppBadge from '../../ui/AppBadge.vue'
import AppButton from '../../ui/AppButton.vue'
import AppIcon from '../../ui/AppIcon.vue'

/** The entrants so far. Seeded `byHand`, they are numbered, and can be dragged, or moved by their arrows. */
const props = defineProps<{ size: number; byHand: boolean }>()
const emit = defineEmits<{ lastRemoved: [] }>()

const entrants = defineModel<Sitter[][]>({ required: true })
const list = useTemplateRef('list')
const dragged = ref<number | null>(null)

const nameOf = (sitter: Sitter) =>
  sitter.kind === 'player'
    ? sitter.name.trim()
    : sitter.kind === 'computer' && `${LEVEL_NAMES[sitter.level]} (computer)`
const namesOf = (members: Sitter[]) => pairName(members.map((one) => nameOf(one) || ''))
const roster = useRoster()
const seated = computed(() => seatsFor(entrants.value.flat(), roster.players.value ?? []))
const isNew = (one: Sitter) => one.kind === 'player' && !roster.called(one.name)
const before = (index: number) => entrants.value.slice(0, index).flat().length

/** Returns where it ended up. */
function move(from: number, wanted: number): number {
  const to = Math.max(0, Math.min(wanted, entrants.value.length - 1))
  if (to !== from) entrants.value.splice(to, 0, ...entrants.value.splice(from, 1))
  return to
}

async function step(from: number, by: number): Promise<void> {
  const to = move(from, from + by)
  await nextTick()
  list.value!.children[to]!.querySelector<HTMLElement>(by < 0 ? '.up' : '.down')!.focus()
}

const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
}

function onKey(press: KeyboardEvent, index: number): void {
  const by = STEPS[press.key]
  if (!by) return
  press.preventDefault()
  void step(index, by)
}

function pickUp(press: PointerEvent, index: number): void {
  if (!props.byHand || press.button !== 0) return
  dragged.value = index
  list.value!.setPointerCapture(press.pointerId)
}

function drag({ clientY }: PointerEvent): void {
  if (dragged.value === null) return
  const rows = [...list.value!.children]
  const above = rows.filter((row) => row.getBoundingClientRect().bottom < clientY)
  dragged.value = move(dragged.value, above.length)
  rows[dragged.value]!.scrollIntoView({ block: 'nearest' })
}

function remove(index: number): void {
  if (index === entrants.value.length - 1) emit('lastRemoved')
  entrants.value.splice(index, 1)
}
</script>

<template>
  <ol ref="list" aria-label="Entered" @pointermove="drag" @lostpointercapture="dragged = null">
    <li v-for="(members, index) in entrants" :key="index" :class="{ dragged: index === dragged }">
      <span class="seed" :class="{ movable: byHand }" @pointerdown="pickUp($event, index)">
        <template v-if="byHand">
          <AppIcon name="grip" /><span class="soft">{{ index + 1 }}</span>
        </template>
        <PlayerName :who="seated.slice(before(index), before(index + 1))"
          ><b
            >{{ namesOf(members) }}
            <i v-if="members.length < size" class="soft">needs a partner</i></b
          ></PlayerName
        >
        <AppBadge v-if="members.some(isNew)" tone="brass">{{
          members.every(isNew) ? 'New' : `${namesOf(members.filter(isNew))} is new`
        }}</AppBadge>
      </span>
      <AppButton
        v-for="way in byHand ? (['up', 'down'] as const) : []"
        :key="way"
        :class="way"
        :icon="way"
        :label="`Move ${namesOf(members)} ${way}`"
        :disabled="index === (way === 'up' ? 0 : entrants.length - 1)"
        tone="quiet"
        small
        @click="step(index, way === 'up' ? -1 : 1)"
        @keydown="onKey($event, index)"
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
</template>

<style scoped>
li,
.seed {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

li {
  padding: var(--space-1) 0;
  border-top: 0.07rem solid var(--line);
  /* So that a row dragged to the edge of the window brings the next into view. */
  scroll-margin: 2rem;
}

.seed {
  flex: auto;
}

.seed > .soft {
  flex: none;
  width: 1.4em;
}

.movable {
  cursor: grab;
  touch-action: none;
}

ol:has(.dragged) {
  cursor: grabbing;
}

.dragged {
  border-radius: var(--radius);
  outline: 0.15rem solid var(--trim);
  background: var(--well);
}
</style>
