<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue'
import { useRouter } from 'vue-router'
import { MODE_NAMES } from '#shared/games'
import { attempt, useAnswer } from '../services/bridge'
import { moment } from '../ui/format'
import { sentence } from '../ui/notices'
import { CLUB_ACTIONS } from '../club/actions'
import CorrectFriendlyDialog from '../club/results/CorrectFriendlyDialog.vue'
import GameFaces from '../faces/GameFaces.vue'
import SeedCode from '../games/hero-run/SeedCode.vue'
import { PLAY_ACTIONS } from '../play/actions'
import GameBadges from '../play/GameBadges.vue'
import { partsOf } from '../play/games'
import SeatsButton from '../play/seats/SeatsButton.vue'
import { headline } from '../play/words'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import { HISTORY_ACTIONS } from './actions'
import { useFiles } from './files'
import VoidDialog from './VoidDialog.vue'

const props = defineProps<{ id: number }>()

const files = useFiles()
const { history } = useRouter().options
const { answer: page } = useAnswer('gamePage', () => ({
  game: props.id,
  fromEndCard: history.state.back === `/game/${props.id}`,
}))
const game = computed(() => page.value?.game)
const open = ref<'void' | 'correct' | null>(null)

onBeforeUnmount(() => void attempt('cancelSearch'))
</script>

<template>
  <AppPage
    v-if="page && game"
    :title="headline(game)"
    :lead="`${MODE_NAMES[game.mode]}${game.endedAt === null ? '' : `, ${moment(game.endedAt)}`}`"
  >
    <template #art><GameFaces class="faces" :game /></template>
    <template #actions>
      <AppButton
        v-if="page.view"
        tone="primary"
        icon="play"
        :action="PLAY_ACTIONS.replay"
        :to="`/replay/${id}`"
        >Replay</AppButton
      >
      <AppButton
        v-if="page.friendly"
        icon="check"
        :action="CLUB_ACTIONS.correctResult"
        tone="quiet"
        @click="open = 'correct'"
        >Correct</AppButton
      >
      <SeatsButton :game />
      <AppButton
        v-if="page.view && !game.sealed"
        icon="save"
        :action="HISTORY_ACTIONS.export"
        tone="quiet"
        @click="files.exportGames(id)"
        >Export</AppButton
      >
      <AppButton
        v-if="!page.noRestore"
        :icon="game.voided ? 'undo' : 'close'"
        :action="HISTORY_ACTIONS.void"
        tone="quiet"
        @click="open = 'void'"
        >{{ game.voided ? 'Restore' : 'Void' }}</AppButton
      >
    </template>
    <p class="row">
      <b class="display score">{{ game.summary }}</b>
      <GameBadges :game />
      <SeedCode v-if="game.seed" :seed="game.seed" />
      <RouterLink v-if="game.event" :to="`/events/${game.event.id}`">Go to the event</RouterLink>
    </p>
    <p v-if="page.noRestore" class="soft">It cannot be restored. {{ sentence(page.noRestore) }}</p>
    <component :is="partsOf(game).review" v-if="page.view" :key="game.id" :view="page.view" />
    <p v-else-if="game.typed" class="soft">This result was typed in, so it has no moves to show.</p>
    <p v-else class="soft">Its rounds and its replay open once nobody's attempt can still count.</p>
    <VoidDialog v-if="open === 'void'" :game @close="open = null" />
    <CorrectFriendlyDialog
      v-if="open === 'correct'"
      :game
      :typed="page.friendly!"
      @close="open = null"
    />
  </AppPage>
</template>

<style scoped>
.faces {
  --face: 3.2rem;
}

.score {
  font-size: var(--size-xl);
}
</style>
