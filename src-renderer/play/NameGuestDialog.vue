<script lang="ts">
/** Names typed and not saved, so that a stray Escape loses nothing. */
let draft: { of: string; chosen: Sitter[] } | undefined
</script>

<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { GameInfo, GameView, Sitter } from '#shared/games'
import { attempt } from '../services/bridge'
import { oneAtATime } from '../services/one-at-a-time'
import { usePlayerNames } from '../faces/player-names'
import PlayerName from '../faces/PlayerName.vue'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import SitterPicker from '../faces/SitterPicker.vue'

const props = defineProps<{ game: GameInfo }>()
const emit = defineEmits<{ close: []; named: [view: GameView] }>()

const names = usePlayerNames()
const guests = computed(() =>
  props.game.seats.flatMap(({ name, playerId, level }, seat) =>
    playerId === null && !level ? { name, seat } : [],
  ),
)
// The ids of games begin again in a restored club.
const of = `${props.game.id} ${props.game.startedAt}`
if (draft?.of !== of) draft = { of, chosen: props.game.seats.map(() => ({ kind: 'guest' })) }
const chosen = reactive(draft.chosen)
const problem = ref('')

const save = oneAtATime(async () => {
  const named = guests.value.flatMap(({ seat }) => {
    const sitter = chosen[seat]!
    return sitter.kind === 'player' ? { seat, name: sitter.name } : []
  })
  const result = await attempt('nameGuest', { game: props.game.id, guests: named })
  if (!result.ok) return void (problem.value = result.message)
  emit('named', result.value)
  emit('close')
})
</script>

<template>
  <AppDialog title="Put a name to it" :problem @close="$emit('close')" @submit="save">
    <p>The game joins that player's record. A new name makes a new player.</p>
    <div v-for="{ name, seat } in guests" :key="seat" class="field">
      <PlayerName class="caption" :who="game.seats[seat]!" />
      <SitterPicker v-model="chosen[seat]!" :label="name" :names placeholder="Type a name" />
    </div>
    <template #actions><AppButton tone="primary" submit>Save</AppButton></template>
  </AppDialog>
</template>
