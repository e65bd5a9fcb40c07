<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GameInfo } from '#shared/games'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { PLAY_ACTIONS } from '../actions'
import SeatsDialog from './SeatsDialog.vue'

/** The way to put a finished game's names right. On a `crowded` card it stands out only for a guest. */
const props = defineProps<{ game: GameInfo; crowded?: boolean }>()
defineEmits<{ moved: [] }>()

const open = ref(false)
const people = computed(() => props.game.seats.filter(({ level }) => !level))
const anyGuest = computed(() => people.value.some(({ playerId }) => playerId === null))
const title = computed(() => (anyGuest.value ? 'Put a name to it' : 'Wrong name?'))
</script>

<template>
  <AppButton
    v-if="people.length > 0 && game.over"
    icon="pencil"
    :action="PLAY_ACTIONS.names"
    :tone="crowded && anyGuest ? undefined : 'quiet'"
    :small="crowded"
    @click="open = true"
    >{{ title }}</AppButton
  >
  <AppDialog v-if="open && game.event" :title @close="open = false">
    <p>
      This game is part of <b>{{ game.event.name }}</b>, which says who played it. If the two sides
      sat the wrong way round, correct its winner there. If someone else played, void it there.
    </p>
    <p>
      To rename someone whose name is misspelt, or merge one person's two names, go to their page
      under Players.
    </p>
    <template #actions>
      <AppButton tone="primary" icon="trophy" :to="`/events/${game.event.id}?correct=${game.id}`"
        >Go to its result</AppButton
      >
    </template>
  </AppDialog>
  <SeatsDialog v-else-if="open" :game :title @close="open = false" @moved="$emit('moved')" />
</template>
