<script setup lang="ts">
import { ref } from 'vue'
import type { Sitter } from '#shared/games'
import SitterPicker from '../../faces/SitterPicker.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useChange, useEvent } from '../context'
import { useNewcomers } from './newcomers'

const props = defineProps<{ entrant: number; member: number }>()
const emit = defineEmits<{ close: [] }>()

const event = useEvent()
const { problem, change } = useChange(() => emit('close'))
const { names, levels } = useNewcomers()
const { name } = event.entrant(props.entrant).members[props.member]!
const by = ref<Sitter>({ kind: 'guest' })
</script>

<template>
  <AppDialog
    :title="`Replace ${name}`"
    :problem
    @close="$emit('close')"
    @submit="change('replaceEntrant', { entrant, member, by })"
  >
    <p>The newcomer takes their place as it stands. Results so far stand too.</p>
    <SitterPicker v-model="by" label="Newcomer" placeholder="The newcomer's name" :names :levels />
    <template #actions><AppButton tone="primary" submit>Replace</AppButton></template>
  </AppDialog>
</template>
