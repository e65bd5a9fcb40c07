<script setup lang="ts">
import { computed, ref } from 'vue'
import { MODE_NAMES } from '#shared/games'
import { count } from '#shared/words'
import { useAnswer } from '../services/bridge'
import GameFaces from '../faces/GameFaces.vue'
import { PLAY_ACTIONS } from '../play/actions'
import GameBadges from '../play/GameBadges.vue'
import GiveUpDialog from '../play/GiveUpDialog.vue'
import { headline } from '../play/words'
import AppButton from '../ui/AppButton.vue'
import { useKept } from '../ui/visits/visits'

const AT_FIRST = 2
/** As many as can be fetched and drawn with no wait. */
const PAGE = 200

const most = useKept('unfinished', AT_FIRST)
const { answer: games, reload } = useAnswer('unfinishedGames', () => ({ most: most.value }))
const { answer: total } = useAnswer('unfinishedCount')
const discarding = ref<number | null>(null)

const more = computed(() => {
  const all = total.value ?? 0
  if (all <= AT_FIRST) return undefined
  if (all <= most.value) return { text: 'Show fewer', most: AT_FIRST }
  const amount = all <= most.value + PAGE ? 'all' : `${PAGE} more of`
  return { text: `Show ${amount} ${count(all, 'unfinished game')}`, most: most.value + PAGE }
})

async function discarded(): Promise<void> {
  discarding.value = null
  await reload()
  document.querySelector('h1')?.focus()
}
</script>

<template>
  <section v-if="games?.length" aria-label="Unfinished games" class="stack">
    <ul>
      <li v-for="(game, index) in games" :key="game.id" class="panel">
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
    <AppButton v-if="more" class="more" tone="quiet" small @click="most = more.most">{{
      more.text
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
