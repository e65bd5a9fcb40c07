<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import type { Look } from '#shared/looks'
import AppIcon from '../ui/AppIcon.vue'
import { control, type Action } from '../ui/input/actions'
import KeyCap from '../ui/KeyCap.vue'
import PlayerFace from './PlayerFace.vue'

const FaceDialog = defineAsyncComponent(() => import('./FaceDialog.vue'))

/** A player's portrait, which opens the choice of face and shirt. */
defineProps<{ who: { name: string; look: Look }; action?: Action }>()

const open = ref(false)
</script>

<template>
  <button
    type="button"
    class="face-button"
    :aria-label="`Change ${who.name}'s face`"
    v-bind="control(action)"
    @click="open = true"
  >
    <PlayerFace :who />
    <span class="badge"><AppIcon name="pencil" /><KeyCap v-if="action" :action /></span>
    <!-- Out of the button, and of any form around it. -->
    <Teleport to="body"><FaceDialog v-if="open" :who @close="open = false" /></Teleport>
  </button>
</template>

<style scoped>
.face-button {
  position: relative;
  display: flex;
  flex: none;
  border-radius: 24%;
}

.badge {
  position: absolute;
  right: -0.35rem;
  bottom: -0.3rem;
  display: flex;
  align-items: center;
  gap: 0.15rem;
  padding: 0.12rem;
  border: 0.1rem solid var(--ink);
  border-radius: 0.5rem;
  background: var(--cream);
  color: var(--ink);
  font-size: max(0.6rem, var(--face) / 7);
}

.face-button:hover .badge {
  background: var(--ball);
}
</style>
