<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { RestorePlan, Trouble } from '#shared/backups'
import { count } from '#shared/words'
import ArtPicture from '../art/ArtPicture.vue'
import { call } from '../services/bridge'
import { moment } from '../ui/format'
import { sentence, useNotices } from '../ui/notices'
import AppButton from '../ui/AppButton.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import { BACKUP_ACTIONS } from './actions'
import { useBackups } from './store'

const props = defineProps<{ trouble: Trouble }>()

const TITLES = {
  damaged: "The club's file is damaged",
  missing: "The club's file is missing",
  newer: 'This club needs a newer Dice Club',
  unavailable: 'The club cannot be opened',
}

const backups = useBackups()
const notices = useNotices()
/** Undefined while the backups are being checked. */
const latest = shallowRef<RestorePlan | null>()
const vacant = computed(() => ['damaged', 'missing'].includes(props.trouble.kind))
const startingAfresh = ref(false)

async function findLatest(): Promise<void> {
  if (!vacant.value) return
  const [found] = await Promise.all([call('planRestore', { from: 'latest' }), backups.list()])
  latest.value = found.ok ? found.value : null
}

watch(
  () => props.trouble.kind,
  () => {
    // This screen says all that the refusal which led to it did.
    notices.dismiss()
    void findLatest()
  },
  { immediate: true },
)

async function tryAgain(): Promise<void> {
  const result = await call('reopenClub')
  if (!result.ok) return
  await backups.enter()
  if (!result.value.trouble) return
  notices.warn('The club still cannot be opened')
  // A backup drive may have been connected meanwhile.
  if (vacant.value) await findLatest()
}

async function startAfresh(): Promise<void> {
  const result = await call('startAfresh')
  startingAfresh.value = false
  if (result.ok) await backups.enter()
}
</script>

<template>
  <main>
    <div class="card stack">
      <ArtPicture name="logo" />
      <h1>{{ TITLES[trouble.kind] }}</h1>
      <template v-if="vacant">
        <p v-if="trouble.kind === 'damaged'">
          It has been set aside, not deleted, as <span class="path">{{ trouble.setAside }}</span>
        </p>
        <p v-else-if="trouble.kind === 'missing'">
          If you moved it, put it back as <span class="path">{{ trouble.file }}</span>
        </p>
        <p role="status">
          <template v-if="latest">
            <b>The latest good backup was made {{ moment(latest.at) }}.</b> It has
            {{ count(latest.incoming.players, 'player') }} and
            {{ count(latest.incoming.finished + latest.incoming.unfinished, 'game') }}.
          </template>
          <b v-else-if="latest === null"
            >No good backup was found. If you have one elsewhere, choose its file.</b
          >
          <template v-else>Looking for the latest good backup…</template>
        </p>
        <p v-if="backups.backups?.problem" class="bad">{{ sentence(backups.backups.problem) }}</p>
      </template>
      <p v-else role="alert">{{ sentence(trouble.message) }} Nothing in it has been changed.</p>
      <div class="row">
        <template v-if="vacant">
          <AppButton
            v-if="latest"
            tone="primary"
            :action="BACKUP_ACTIONS.restore"
            @click="backups.propose({ name: latest.name })"
            >Restore it</AppButton
          >
          <AppButton :action="BACKUP_ACTIONS.chooseFile" @click="backups.propose({ from: 'file' })"
            >Choose a file</AppButton
          >
          <AppButton v-if="trouble.kind === 'missing'" @click="tryAgain">Look again</AppButton>
          <AppButton tone="quiet" @click="startingAfresh = true">Start an empty club</AppButton>
        </template>
        <AppButton
          v-else-if="trouble.kind === 'unavailable'"
          tone="primary"
          :action="BACKUP_ACTIONS.tryAgain"
          @click="tryAgain"
          >Try again</AppButton
        >
        <AppButton icon="folder" tone="quiet" @click="call('openFolder', { of: 'data' })"
          >Open data folder</AppButton
        >
      </div>
    </div>
    <ConfirmDialog
      v-if="startingAfresh"
      title="Start an empty club?"
      action="Start"
      @close="startingAfresh = false"
      @confirm="startAfresh"
    >
      <p>Nothing is deleted, and you can still restore a backup from Settings.</p>
    </ConfirmDialog>
  </main>
</template>

<style scoped>
main {
  display: grid;
  height: 100vh;
  padding: var(--space-5);
  overflow: auto;
  background: radial-gradient(120% 80% at 50% 0, var(--ground-glow), var(--ground) 70%);
}

main > div {
  width: min(57rem, 100%);
  margin: auto;
  padding: 2rem;
  gap: var(--space-4);
  user-select: text;
}

picture {
  width: 4rem;
}

.path {
  display: block;
  color: var(--text-soft);
  font-size: var(--size-s);
}
</style>
