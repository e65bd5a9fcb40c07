<script setup lang="ts">
import { ref, watchEffect } from 'vue'
import AppButton from '../ui/AppButton.vue'
import { BACKUP_ACTIONS } from './actions'
import { useBackups } from './store'

const backups = useBackups()
const firstVisit = ref(false)
watchEffect(() => (firstVisit.value ||= backups.takeWelcome()))
</script>

<template>
  <section v-if="firstVisit" aria-label="Welcome">
    <p class="soft">
      <b>Have a club on another computer?</b> Choose Save a copy in its Settings, then open that
      file here, or later in Settings.
    </p>
    <AppButton
      icon="folder"
      :action="BACKUP_ACTIONS.bringHere"
      tone="quiet"
      small
      @click="backups.propose({ from: 'file' })"
      >Bring it here</AppButton
    >
  </section>
</template>

<style scoped>
section {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-3);
}
</style>
