<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { list } from '#shared/words'
import { useRoster } from '../faces/looks'
import { computerCalled, isSeveral } from '../faces/offers'
import { passOnList } from '../faces/typed-lists'
import { attempt } from '../services/bridge'
import { oneAtATime } from '../services/one-at-a-time'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'

const emit = defineEmits<{ close: [] }>()

const { called, like } = useRoster()
const name = ref('')
const problem = ref('')
const asked = ref(false)
watch(name, () => ((asked.value = false), (problem.value = '')))

const doubt = computed(() => {
  if (called(name.value)) return ''
  if (computerCalled(name.value)) return "That is a computer's name"
  const known = like(name.value).slice(0, 3)
  return known.length > 0 ? `The club already has ${list(known.map(({ name }) => name))}` : ''
})

const save = oneAtATime(async () => {
  if (isSeveral(name.value) && passOnList(name.value)) return emit('close')
  if (doubt.value && !asked.value) return void (asked.value = true)
  const result = await attempt('addPlayers', { names: [name.value] })
  if (result.ok) emit('close')
  else problem.value = result.message
})
</script>

<template>
  <AppDialog title="New player" :problem @close="$emit('close')" @submit="save">
    <input v-model="name" aria-label="Name" />
    <p v-if="asked" class="bad" role="alert">{{ doubt }}. Is this someone else?</p>
    <template #actions>
      <AppButton tone="primary" submit>{{ asked ? 'Add as new' : 'Save' }}</AppButton>
    </template>
  </AppDialog>
</template>
