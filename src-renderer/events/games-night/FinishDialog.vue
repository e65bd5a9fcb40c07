<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '../../services/bridge'
import PlayerName from '../../faces/PlayerName.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useChange } from '../context'
import { NIGHT_ACTIONS } from './actions'
import { useNight } from './context'

const emit = defineEmits<{ close: [] }>()

const router = useRouter()
const { view, night, person, nameOf, namesOf } = useNight()
const { problem, change } = useChange(() => emit('close'))

const leaders = computed(() =>
  night.value.table.flatMap(({ entrant, place, played }) => (place === 1 && played ? entrant : [])),
)
const finals = computed(() => (night.value.matches[0]?.final ? [] : night.value.finals))
const underWay = computed(() => night.value.matches[0]?.begun)
const noFinal = computed(() => {
  if (night.value.finals.length > 0 || underWay.value) return ''
  for (const { entrant, played, presence } of night.value.table.slice(0, 2)) {
    const why = presence === 'gone' ? 'gone home' : person(entrant).retired && 'retired'
    if (played && why) return `${nameOf(entrant)} has ${why}, so there is no final.`
  }
  return ''
})
const options = computed(() =>
  finals.value.map((pair, value) => ({ value, name: pair.map(nameOf).join(' v ') })),
)
const picked = ref(0)
const finalists = computed(() => finals.value[picked.value])

async function discard(): Promise<void> {
  if ((await call('deleteEvent', { event: view.value.id })).ok) await router.replace('/')
}
</script>

<template>
  <AppDialog
    title="End the night?"
    :cancel="finalists ? undefined : 'Keep playing'"
    :problem
    @close="$emit('close')"
    @submit="finalists && change('callFinal', { finalists: [...finalists] })"
  >
    <p v-if="leaders.length === 0">No match has been finished, so nobody would win.</p>
    <p v-else-if="leaders.length === 1">
      <b>{{ namesOf(leaders) }}</b> is top of the table{{
        finalists ? ', and wins unless there is a final' : ''
      }}.
    </p>
    <p v-else>
      <b>{{ namesOf(leaders) }}</b> are level at the top, and share the title{{
        finalists ? ' unless there is a final' : ''
      }}.
    </p>
    <p v-if="noFinal" class="soft">{{ noFinal }}</p>
    <p v-if="finalists" class="finalists display">
      <PlayerName :who="person(finalists[0])" /><span>v</span
      ><PlayerName :who="person(finalists[1])" />
    </p>
    <ChoiceGroup
      v-if="options.length > 1"
      v-model="picked"
      class="finals"
      label="Several are level: choose the final"
      :options
      autofocus
    />
    <p v-if="underWay">
      <b>A match is under way.</b> It would not count, unless you reopen the night and finish it.
    </p>
    <template #actions>
      <AppButton v-if="view.canDelete && !underWay" tone="danger" icon="bin" @click="discard"
        >Delete the night</AppButton
      >
      <AppButton
        v-else
        :tone="finalists ? undefined : 'primary'"
        icon="trophy"
        :action="NIGHT_ACTIONS.crown"
        @click="change('endSeason', {})"
        >{{ finalists ? 'No final' : 'To the ceremony' }}</AppButton
      >
      <AppButton
        v-if="finalists"
        tone="primary"
        icon="play"
        :action="NIGHT_ACTIONS.final"
        :autofocus="options.length === 1"
        submit
        >Play the final</AppButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.finalists {
  --face: 3.6rem;

  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
  font-size: var(--size-xl);
  line-height: 1.3;
  white-space: nowrap;
}

.finalists > span:not(.player-name) {
  flex: none;
  color: var(--trim);
}

.finals :deep(.options) {
  flex-wrap: wrap;
  max-height: 7.4rem;
  padding: 0.35rem;
  overflow: auto;
}
</style>
