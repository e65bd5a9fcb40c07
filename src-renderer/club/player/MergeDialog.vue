<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Player } from '#shared/club'
import { attempt, useAnswer } from '../../services/bridge'
import { oneAtATime } from '../../services/one-at-a-time'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'

const props = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()

const router = useRouter()
const { answer: players } = useAnswer('players')
const others = computed(() => players.value?.filter(({ id }) => id !== props.player.id))
const into = ref(0)
const problem = ref('')
watch(into, () => (problem.value = ''))

const plan = computedAsync(async () => {
  const result =
    into.value > 0 && (await attempt('planMerge', { player: props.player.id, into: into.value }))
  return result && result.ok ? result.value : undefined
})
const link = computed(() => {
  const { game, event } = plan.value?.obstacle ?? {}
  if (!game) return { to: `/events/${event}`, name: 'Go to the event' }
  return { to: `/${game.over ? 'history' : 'game'}/${game.id}`, name: 'Go to the game' }
})

const merge = oneAtATime(async () => {
  if (!into.value) return void (problem.value = 'Choose the player to keep')
  const result = await attempt('mergePlayers', { player: props.player.id, into: into.value })
  if (!result.ok) return void (problem.value = result.message)
  await router.replace(`/players/${into.value}`)
  emit('close')
})
</script>

<template>
  <ConfirmDialog
    title="Merge two players"
    action="Merge"
    danger
    :disabled="Boolean(plan?.obstacle)"
    :problem
    @close="$emit('close')"
    @confirm="merge"
  >
    <p>
      For one person under two names. All the games of <b>{{ player.name }}</b> go to the player you
      keep, and ratings are worked out again. This cannot be undone.
    </p>
    <label class="field">
      <span class="caption">Player to keep</span>
      <select v-model="into">
        <option :value="0" disabled>Choose a player</option>
        <option v-for="{ id, name } in others" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <p v-if="plan?.obstacle" role="alert">
      <span class="bad">{{ plan.obstacle.text }}.</span>
      {{ ' ' }}<RouterLink :to="link.to">{{ link.name }}</RouterLink>
    </p>
    <template v-else>
      <p v-for="effect in plan?.effects" :key="effect" role="status">{{ effect }}.</p>
    </template>
  </ConfirmDialog>
</template>
