<script setup lang="ts">
import { computed, ref } from 'vue'
import { MODE_NAMES } from '#shared/games'
import { useAnswer } from '../app/bridge'
import GameFaces from '../faces/GameFaces.vue'
import { PLAY_ACTIONS } from '../play/actions'
import GameBadges from '../play/GameBadges.vue'
import GiveUpDialog from '../play/GiveUpDialog.vue'
import { headline } from '../play/words'
import AppButton from '../ui/AppButton.vue'

const SHOWN = 2

const { answer: games, reload } = useAnswer('unfinishedGames')
const all = ref(false)
const discarding = ref<number | null>(null)
const listed = computed(() => games.value?.slice(0, all.value ? undefined : SHOWN) ?? [])

async function discarded(): Promise<void> {
  discarding.value = null
  await reload()
  document.querySelector('h1')?.focus()
}
</script>

<template>
  <section v-if="games?.length" aria-label="Unfinished games" class="stack">
    <ul>
      <li v-for="(game, index) in listed" :key="game.id" class="panel">
        <GameFaces :game />
        <div>
          <b>{{ headline(game) }}</b>
          <p class="soft">{{ MODE_NAMES[game.mode] }}: {{ game.summary }} <GameBadges :game /></p>
        </div>
        <AppButton
          tone="primary"
          :action="index === 0 ? PLAY_ACTIONS.continue : undefined"
          :to="`/game/${game.id}`"
          >Continue</AppButton
        >
        <AppButton
          icon="bin"
          :label="`Discard ${headline(game)}`"
          tone="quiet"
          small
          @click="discarding = game.id"
        />
      </li>
    </ul>
    <AppButton v-if="games.length > SHOWN" class="more" tone="quiet" small @click="all = !all">{{
      all ? 'Show fewer' : `Show all ${games.length} unfinished games`
    }}</AppButton>
    <GiveUpDialog v-if="discarding" :id="discarding" @close="discarding = null" @done="discarded" />
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(26rem, 40%), 1fr));
  gap: var(--space-2) var(--space-4);
}

li {
  display: grid;
  grid-template-columns: auto 1fr auto auto;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-2);
  border-color: var(--trim);
}

.more {
  align-self: center;
}
</style>
