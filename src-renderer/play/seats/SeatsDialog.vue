<script lang="ts">
/** Names typed and not saved, so that a stray Escape loses nothing. */
let draft: { of: string; chosen: Sitter[] } | undefined
</script>

<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import type { GameInfo, Sitter } from '#shared/games'
import { attempt } from '../../services/bridge'
import { oneAtATime } from '../../services/one-at-a-time'
import { useSettings } from '../../services/settings'
import { usePlayerNames } from '../../faces/player-names'
import PlayerName from '../../faces/PlayerName.vue'
import SitterPicker from '../../faces/SitterPicker.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { seatTakenBy } from '../swap'

/** Who sat in each of a finished game's seats, to be put right. */
const props = defineProps<{ game: GameInfo; title: string }>()
const emit = defineEmits<{ close: []; moved: [] }>()

const { id, startedAt, seats, rated, daily } = props.game
const people = seats.flatMap((who, seat) => (who.level ? [] : { who, seat }))
const players = usePlayerNames()
// One who has retired may keep their seat.
const names = computed(() => [
  ...new Set([...players.value, ...seats.flatMap(({ playerId, name }) => (playerId ? name : []))]),
])

// The ids of games begin again in a restored club.
const of = JSON.stringify([id, startedAt, seats.map(({ name }) => name)])
if (draft?.of !== of) {
  const chosen = seats.map(({ playerId, name }): Sitter => {
    return playerId === null ? { kind: 'guest' } : { kind: 'player', name }
  })
  draft = { of, chosen }
}
const chosen = reactive(draft.chosen)
const firstGuest = people.find(({ who }) => who.playerId === null)?.seat
const problem = ref('')
watch(chosen, () => (problem.value = ''))

function swapIfSeated(seat: number, before: Sitter): void {
  const other = seatTakenBy(chosen, seat)
  if (other !== undefined) chosen[other] = before
}

/** So that typing takes the place of the name. */
function selectName({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement) target.select()
}

const fields = useTemplateRef('fields')
onMounted(async () => {
  // A dialog takes the focus when it opens, which is after its fields are mounted.
  await nextTick()
  fields.value?.querySelector<HTMLElement>('.guest input')?.focus()
})

const save = oneAtATime(async () => {
  const moves = people.map(({ seat }) => {
    const sitter = chosen[seat]!
    return { seat, name: sitter.kind === 'player' ? sitter.name : null }
  })
  const result = await attempt('moveSeats', { game: id, seats: moves })
  if (!result.ok) return void (problem.value = result.message)
  draft = undefined
  // Set-up now offers a guest under their name.
  await useSettings().load()
  emit('moved')
  emit('close')
})
</script>

<template>
  <AppDialog :title :problem @close="$emit('close')" @submit="save">
    <p>
      The game goes to whoever is named here, with all that it earned. An empty seat is a guest's{{
        rated ? ', and a match with a guest is not rated' : ''
      }}.
    </p>
    <div ref="fields" class="seats" @focusin="selectName">
      <div
        v-for="{ who, seat } in people"
        :key="seat"
        class="field"
        :class="{ guest: seat === firstGuest }"
      >
        <PlayerName class="caption" :who />
        <SitterPicker
          v-model="chosen[seat]!"
          :label="who.name"
          :names
          @picked="swapIfSeated(seat, $event)"
        />
      </div>
    </div>
    <p v-if="daily && !game.imported" class="soft">
      It counts only for someone who has had no attempt at that day's run. Whoever gives it up gets
      no second go.
    </p>
    <template #actions><AppButton tone="primary" submit>Save</AppButton></template>
  </AppDialog>
</template>

<style scoped>
/* One to a line, so that a picker's list opens clear of Save. */
.seats {
  display: grid;
  gap: var(--space-2);
}
</style>
