<script setup lang="ts">
import AppButton from '../ui/AppButton.vue'
import { BACKUP_ACTIONS } from './actions'
import { useBackups } from './store'

const backups = useBackups()

// The offer lapses once the club has anything in it.
if (backups.state.welcome) void backups.load()

function dismiss(): void {
  void backups.dismissWelcome()
  document.querySelector('h1')?.focus()
}
</script>

<template>
  <section v-if="backups.state.welcome" class="panel" aria-label="Welcome">
    <p>
      <b>Have a club on another computer?</b>
      <span class="soft"> Choose Save a copy in its Settings, then open that file here.</span>
    </p>
    <AppButton
      icon="folder"
      :action="BACKUP_ACTIONS.bringHere"
      small
      @click="backups.propose({ from: 'file' })"
      >Bring it here</AppButton
    >
    <AppButton icon="close" label="No, thanks" tone="quiet" small @click="dismiss" />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template-columns: 1fr auto auto;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-1) var(--space-2);
}
</style>
