<script setup lang="ts">
import { ref } from 'vue'
import type { Contents, RestorePlan } from '#shared/backups'
import { attempt } from '../services/bridge'
import { moment, number } from '../ui/format'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import { useBackups } from './store'

defineProps<{ plan: RestorePlan }>()

const backups = useBackups()
const problem = ref<string>()
const restoring = ref(false)

const ROWS: Record<string, (club: Contents) => string> = {
  Players: ({ players }) => number(players),
  'Finished games': ({ finished }) => number(finished),
  'Unfinished games': ({ unfinished }) => number(unfinished),
  Events: ({ events }) => number(events),
  'Results in events': ({ eventResults }) => number(eventResults),
  'Last result': ({ lastPlayed }) => (lastPlayed === null ? 'None' : moment(lastPlayed)),
}

async function restore(): Promise<void> {
  if (restoring.value) return
  restoring.value = true
  const result = await attempt('restorePlanned')
  if (result.ok) await backups.enter('The club is restored')
  else problem.value = result.message
  restoring.value = false
}

function close(): void {
  if (!restoring.value) backups.plan = null
}
</script>

<template>
  <ConfirmDialog
    title="Restore this backup?"
    :action="restoring ? 'Restoring…' : 'Restore'"
    :danger="Boolean(plan.present)"
    :problem
    @close="close"
    @confirm="restore"
  >
    <p>
      <b>{{
        plan.dated ? `Made ${moment(plan.at)}` : 'This file does not say when it was made'
      }}</b><br /><span class="soft">{{ plan.name }}</span>
    </p>
    <table aria-label="What will change">
      <thead>
        <tr>
          <td />
          <th v-if="plan.present" class="caption" scope="col">Here now</th>
          <th class="caption" scope="col">In the backup</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(of, name) in ROWS" :key="name">
          <th scope="row">{{ name }}</th>
          <td v-if="plan.present">{{ of(plan.present) }}</td>
          <td>
            <b>{{ of(plan.incoming) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="plan.present">
      It replaces every player, game, event and setting here. The club as it is now is backed up
      first, so you can go back.
    </p>
    <p v-else>
      Games played since it was made are not in it.<template
        v-if="backups.state.trouble?.kind === 'damaged'"
      >
        The damaged file is kept.</template
      >
    </p>
  </ConfirmDialog>
</template>

<style scoped>
table {
  border-collapse: collapse;
  font-size: var(--size-s);
  text-align: right;
}

tbody > tr > * {
  padding-block: 0.35rem;
  border-top: 0.07rem solid var(--line);
}

tbody th {
  text-align: left;
}
</style>
