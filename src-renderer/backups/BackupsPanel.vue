<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Backup, BackupKind } from '#shared/backups'
import { call } from '../services/bridge'
import { moment, number } from '../ui/format'
import { sentence } from '../ui/notices'
import AppButton from '../ui/AppButton.vue'
import { BACKUP_ACTIONS } from './actions'
import { useBackups } from './store'

const SHOWN = 3

const KINDS: Record<BackupKind, string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  'before-restore': 'Before a restore',
  'before-update': 'Before an update',
}

const FROM: Record<Backup['from'], string | null> = {
  here: null,
  'another-computer': 'From another computer',
  'another-club': 'Of another club',
}

/** Once another club has been restored, the way back to this one must still be found. */
const labelOf = ({ kind, from }: Backup) =>
  [(from === 'here' || kind === 'before-restore') && KINDS[kind], FROM[from]]
    .filter(Boolean)
    .join(' · ')

const store = useBackups()
const all = ref(false)
const listed = computed(() => store.backups?.list.slice(0, all.value ? undefined : SHOWN) ?? [])
const size = (bytes: number) => `${number(Math.ceil(bytes / 100_000) / 10)}\u00a0MB`

void store.list()
</script>

<template>
  <section v-if="store.backups" class="panel stack" aria-labelledby="backups-title">
    <h2 id="backups-title">Backups</h2>
    <p class="soft">
      Players, games, events and settings are backed up every quarter of an hour of play, and when
      you quit. To bring a club from another computer, save a copy there and restore that file here.
    </p>
    <div class="row">
      <AppButton tone="primary" :action="BACKUP_ACTIONS.backUp" small @click="store.backUp"
        >Back up now</AppButton
      >
      <AppButton :action="BACKUP_ACTIONS.saveCopy" small @click="store.saveCopy"
        >Save a copy</AppButton
      >
      <AppButton :action="BACKUP_ACTIONS.restore" small @click="store.propose({ from: 'file' })"
        >Restore a file</AppButton
      >
    </div>
    <div class="field">
      <span class="caption">Folder</span>
      <p class="soft path">{{ store.backups.folder }}</p>
      <p v-if="store.backups.problem" class="bad">{{ sentence(store.backups.problem) }}</p>
      <div class="row">
        <AppButton tone="quiet" small @click="store.setFolder('chosen')">Choose a folder</AppButton>
        <AppButton v-if="store.backups.chosen" tone="quiet" small @click="store.setFolder('usual')"
          >Use the usual one</AppButton
        >
        <AppButton
          icon="folder"
          label="Open the backup folder"
          tone="quiet"
          small
          @click="call('openFolder', { of: 'backups' })"
          >Open</AppButton
        >
      </div>
    </div>
    <ul v-if="listed.length > 0" aria-label="Backups">
      <li v-for="(backup, index) in listed" :key="index">
        <b>{{ moment(backup.at) }}</b>
        <span class="soft">{{ labelOf(backup) }}, {{ size(backup.bytes) }}</span>
        <AppButton
          :label="`Restore the backup of ${moment(backup.at)}`"
          tone="quiet"
          small
          @click="store.propose({ name: backup.name })"
          >Restore</AppButton
        >
      </li>
    </ul>
    <p v-else class="soft">Backups will be listed here. Back up now makes the first.</p>
    <AppButton
      v-if="store.backups.list.length > SHOWN"
      class="more"
      tone="quiet"
      small
      @click="all = !all"
    >
      {{ all ? 'Show fewer' : `Show all ${store.backups.list.length}` }}
    </AppButton>
  </section>
</template>

<style scoped>
.path {
  user-select: text;
}

li {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-1);
  border-top: 0.07rem solid var(--line);
  font-size: var(--size-s);
}

.more {
  align-self: center;
}
</style>
