<script setup lang="ts">
import { computed, ref } from 'vue'
import { MODE_NAMES } from '#shared/games'
import { count } from '#shared/words'
import { useAnswer } from '../services/bridge'
import { NIGHT_ACTIONS } from '../events/games-night/actions'
import { useNights } from '../events/games-night/home/nights'
import AppIcon from '../ui/AppIcon.vue'
import GameFaces from '../faces/GameFaces.vue'
import { PLAY_ACTIONS } from '../play/actions'
import GameBadges from '../play/GameBadges.vue'
import GiveUpDialog from '../play/GiveUpDialog.vue'
import { headline } from '../play/words'
import AppButton from '../ui/AppButton.vue'
import { useKept } from '../ui/visits/visits'

/** One line of them, in which a running night comes first. */
const AT_FIRST = 2
/** As many as can be fetched and drawn with no wait. */
const PAGE = 200

const { running } = useNights()
const pages = useKept('unfinished', 0)
const atFirst = computed(() => AT_FIRST - (running.value ? 1 : 0))
const most = computed(() => atFirst.value + pages.value * PAGE)
const { answer: games, reload } = useAnswer('unfinishedGames', () => ({ most: most.value }))
const { answer: total } = useAnswer('unfinishedCount')
const discarding = ref<number | null>(null)

const more = computed(() => {
  const all = total.value ?? 0
  if (all <= atFirst.value) return undefined
  if (all <= most.value) return { label: 'Show fewer', pages: 0, hidden: 0 }
  const amount = all <= most.value + PAGE ? 'all' : `${PAGE} more of`
  return {
    label: `Show ${amount} ${count(all, 'unfinished game')}`,
    pages: pages.value + 1,
    hidden: all - most.value,
  }
})

async function discarded(): Promise<void> {
  discarding.value = null
  await reload()
  document.querySelector('h1')?.focus()
}
</script>

<template>
  <section v-if="running || games?.length" aria-label="Under way">
    <ul>
      <li v-if="running" class="panel">
        <span class="moon"><AppIcon name="moon" /></span>
        <div>
          <b>{{ running.name }}</b>
          <p class="soft">{{ running.summary }}</p>
        </div>
        <AppButton tone="primary" :action="NIGHT_ACTIONS.open" :to="`/events/${running.id}`"
          >Back to the night</AppButton
        >
      </li>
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
    <AppButton
      v-if="more"
      :icon="more.hidden ? 'down' : 'up'"
      :label="more.label"
      tone="quiet"
      small
      @click="pages = more.pages"
      ><template v-if="more.hidden" #default>+{{ more.hidden }}</template></AppButton
    >
    <GiveUpDialog v-if="discarding" :id="discarding" @close="discarding = null" @done="discarded" />
  </section>
</template>

<style scoped>
section {
  display: flex;
  align-items: end;
  gap: var(--space-2);
}

section > .button {
  margin-bottom: var(--space-3);
}

ul {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(max(26rem, 40%), 1fr));
  gap: var(--space-2) var(--gap);
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: 0.35rem var(--space-3) 0.5rem;
  border-color: var(--trim);
  line-height: 1.2;
}

li > div {
  flex: 1;
}

/* Three or four stand in a square, which leaves the width to their names. */
.game-faces:has(> :nth-child(3)) {
  --face: 1.3rem;

  display: grid;
  grid-template-columns: auto auto;
  gap: 0.15rem;
}

.moon {
  flex: none;
  color: var(--trim);
  font-size: 1.5rem;
}
</style>
