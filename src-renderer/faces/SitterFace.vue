<script setup lang="ts">
import { computed } from 'vue'
import type { Sitter } from '#shared/games'
import FaceButton from './FaceButton.vue'
import { seatsFor, useRoster } from './looks'
import PlayerFace from './PlayerFace.vue'

/** At set-up, the face that one of the sitters will have. A player's can be changed. */
const props = defineProps<{ sitters: readonly Sitter[]; seat: number }>()

const { players } = useRoster()
const who = computed(() => players.value && seatsFor(props.sitters, players.value)[props.seat])
const kind = computed(() => props.sitters[props.seat]?.kind)
</script>

<template>
  <FaceButton v-if="who && kind === 'player'" :who />
  <PlayerFace v-else :who />
</template>
