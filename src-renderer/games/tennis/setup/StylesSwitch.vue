<script setup lang="ts">
import { call, useAnswer } from '../../../services/bridge'
import { useRoster } from '../../../faces/looks'
import AppSwitch from '../../../ui/AppSwitch.vue'
import { useNotices } from '../../../ui/notices'
import { useOwnStyles } from './own-styles'

/** Each of `names` can choose here. That is kept at once, so a new name becomes a player's. */
defineProps<{ names?: readonly string[] }>()

const on = defineModel<boolean>({ required: true })
const roster = useRoster()
const styleOf = useOwnStyles()
const { answer: catalogue } = useAnswer('catalogue', undefined, { settled: true })

async function choose(name: string, change: Event): Promise<void> {
  const style = (change.target as HTMLSelectElement).value
  const player = await roster.enrol(name)
  if (player.ok) await call('setStyle', { player: player.value.id, style })
  else useNotices().warn(player.message)
}
</script>

<template>
  <AppSwitch v-model="on" label="Styles" note="House rule: everyone has a best stroke" />
  <label v-for="name in on ? names : []" :key="name">
    <b>{{ name }}<span class="unseen">'s style</span></b>
    <select :value="styleOf(name) ?? ''" @change="choose(name, $event)">
      <option value="" disabled>Dealt by the app</option>
      <option v-for="style in catalogue?.styles" :key="style.id" :value="style.id">
        {{ style.name }}
      </option>
    </select>
  </label>
</template>

<style scoped>
label:has(select) {
  position: relative;
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: var(--space-2);
}
</style>
