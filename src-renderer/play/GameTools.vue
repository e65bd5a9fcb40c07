<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { GameView } from '#shared/games'
import { useSettings } from '../services/settings'
import AppButton from '../ui/AppButton.vue'
import { belongsTo } from '../ui/input/actions'
import { PLAY_ACTIONS, SCREEN_ACTIONS } from './actions'
import GameMenu from './GameMenu.vue'
import { useGame } from './store'

/** The buttons that every game screen has. The slot is for its own. */
defineProps<{ view: GameView }>()

const RulesDialog = defineAsyncComponent(() => import('./RulesDialog.vue'))

const game = useGame()
const settings = useSettings()
const router = useRouter()
const open = ref<'menu' | 'rules' | null>(null)
</script>

<template>
  <div class="tools" v-bind="belongsTo(null)">
    <slot />
    <AppButton
      icon="book"
      label="Rules and keys"
      :action="SCREEN_ACTIONS.rules"
      tone="quiet"
      small
      @click="open = 'rules'"
    />
    <AppButton
      :icon="settings.current.muted ? 'muted' : 'sound'"
      :label="settings.current.muted ? 'Turn sound on' : 'Turn sound off'"
      :action="SCREEN_ACTIONS.mute"
      tone="quiet"
      small
      @click="settings.save({ muted: !settings.current.muted })"
    />
    <AppButton
      v-if="game.replaying"
      icon="back"
      :action="PLAY_ACTIONS.back"
      tone="quiet"
      small
      @click="router.back()"
      >Back</AppButton
    >
    <AppButton
      v-else
      icon="menu"
      :action="SCREEN_ACTIONS.menu"
      tone="quiet"
      small
      @click="open = 'menu'"
      >Menu</AppButton
    >
    <GameMenu v-if="open === 'menu'" :view @close="open = null" />
    <RulesDialog v-if="open === 'rules'" :view @close="open = null" />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  justify-content: end;
  gap: 0.35rem;
}

.tools > :deep(.button) {
  font-size: 0.875rem;
}
</style>
