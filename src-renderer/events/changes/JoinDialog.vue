<script setup lang="ts">
import { reactive } from 'vue'
import type { Sitter } from '#shared/games'
import PasteList from '../../club/paste/PasteList.vue'
import SitterPicker from '../../faces/SitterPicker.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useChange, useEvent } from '../context'
import { FORMAT_PARTS } from '../formats'
import { useNewcomers } from './newcomers'

const emit = defineEmits<{ close: [] }>()

const { view } = useEvent()
const { problem, change } = useChange(() => emit('close'))
const { present, names, levels } = useNewcomers()
const { kind, terms, endedAt } = view.value
const labels = terms.mode === 'doubles' ? ['Player', 'Partner'] : ['Player']
const members = reactive(labels.map((): Sitter => ({ kind: 'guest' })))

const joinAll = (entrants: Sitter[][]) => change('joinMany', { entrants })
</script>

<template>
  <AppDialog
    title="Who is joining?"
    :problem
    @close="$emit('close')"
    @submit="change('joinEvent', { members })"
  >
    <p>
      {{ FORMAT_PARTS[kind].joining }}
      <b v-if="endedAt !== null">The event reopens, with no champion until those are played.</b>
    </p>
    <SitterPicker
      v-for="(label, index) in labels"
      :key="label"
      v-model="members[index]!"
      :label
      :placeholder="`${label}'s name`"
      :names
      :levels
    />
    <template #actions>
      <PasteList :size="labels.length" :present :levels :add="joinAll" />
      <AppButton tone="primary" submit>Join</AppButton>
    </template>
  </AppDialog>
</template>
