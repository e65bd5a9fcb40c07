<script setup lang="ts">
import AppButton from '../ui/AppButton.vue'
import { call } from '../services/bridge'
import { useNotices } from '../ui/notices'

const notices = useNotices()
</script>

<template>
  <aside class="notices" aria-label="Notices">
    <div role="alert">
      <div v-if="notices.notice" class="notice card" :class="{ warning: notices.notice.bad }">
        <p>{{ notices.notice.text }}</p>
        <AppButton icon="close" label="Dismiss" tone="quiet" small @click="notices.dismiss" />
      </div>
    </div>
    <div v-if="notices.progress" class="notice card">
      <label>
        {{ notices.progress.task }}…
        <progress :value="notices.progress.done" />
      </label>
      <AppButton v-if="notices.progress.cancel" small @click="call(notices.progress.cancel)">
        Cancel
      </AppButton>
    </div>
    <p class="unseen" role="status">{{ notices.announcement }}</p>
  </aside>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 20;
  inset: auto 0 var(--space-4);
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  pointer-events: none;
}

/* A game's controls are at the foot of the window, and a page's are at its head. */
body:has(.game-screen) .notices {
  inset: 4.2rem 0 auto;
}

.notice {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  max-width: 44rem;
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  animation: rise calc(0.2s * var(--pace));
  font-weight: 800;
  pointer-events: auto;
  user-select: text;
}

.warning {
  background: #ffd9d0;
}

label {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

progress {
  flex: none;
  accent-color: var(--good);
}
</style>
