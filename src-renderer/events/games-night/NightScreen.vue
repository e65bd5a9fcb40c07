<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { isTennis } from '#shared/events/event'
import { FORMAT_NAMES, rulesName } from '#shared/tennis/words'
import { useStayAwake } from '../../services/awake'
import { date } from '../../ui/format'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import FitName from '../../ui/FitName.vue'
import ShareMenu from '../../page/share/ShareMenu.vue'
import { EVENT_ACTIONS } from '../actions'
import ResultsTable from '../results/ResultsTable.vue'
import { NIGHT_ACTIONS } from './actions'
import ArriveDialog from './ArriveDialog.vue'
import AwardCards from './ceremony/AwardCards.vue'
import ClosingTime from './ClosingTime.vue'
import { useNight } from './context'
import FinishDialog from './FinishDialog.vue'
import FullScreenButton from './FullScreenButton.vue'
import NextMatch from './NextMatch.vue'
import NightClock from './NightClock.vue'
import NightPodium from './ceremony/NightPodium.vue'
import NightTable from './NightTable.vue'
import OnCourt from './OnCourt.vue'
import { useOutcome } from './outcome'

const { view, night, actAtOnce } = useNight()
const { title, how } = useOutcome()
useStayAwake()
const dialog = ref<'arrive' | 'results' | 'finish' | null>(
  useRoute().query.correct ? 'results' : null,
)
const over = computed(() => view.value.endedAt !== null)
const tableWanted = ref(false)

const about = computed(() => {
  const { terms, summary, startedAt } = view.value
  if (over.value || !isTennis(terms)) return `${date(startedAt)} · ${summary}`
  return `${FORMAT_NAMES[terms.format]} · ${rulesName(terms)}`
})

const heading = useTemplateRef('heading')
onMounted(() => heading.value!.focus())
watch(over, () => dialog.value !== 'results' && (dialog.value = null))
</script>

<template>
  <div class="night game-screen">
    <header>
      <AppButton icon="back" label="Home" :action="NIGHT_ACTIONS.leave" tone="quiet" to="/" />
      <div class="title">
        <h1 ref="heading" tabindex="-1"><FitName :name="view.name" /></h1>
        <p class="soft"><FitName :name="about" /></p>
      </div>
      <NightClock v-if="!over" />
      <div class="tools">
        <AppButton
          v-if="over"
          :icon="tableWanted ? 'star' : 'table'"
          :action="NIGHT_ACTIONS.table"
          tone="quiet"
          @click="tableWanted = !tableWanted"
          >{{ tableWanted ? 'Awards' : 'Table' }}</AppButton
        >
        <AppButton v-else :action="NIGHT_ACTIONS.arrive" tone="quiet" @click="dialog = 'arrive'"
          >Arrival</AppButton
        >
        <AppButton :action="NIGHT_ACTIONS.results" tone="quiet" @click="dialog = 'results'"
          >Results</AppButton
        >
        <AppButton
          v-if="view.canReopen"
          :action="EVENT_ACTIONS.reopen"
          tone="quiet"
          @click="actAtOnce('reopenEvent', {})"
          >Reopen</AppButton
        >
        <ShareMenu
          v-if="over"
          :title="view.name"
          :lead="`${title} · ${how} · ${date(view.startedAt)}`"
        />
        <AppButton
          v-if="!over"
          :action="NIGHT_ACTIONS.finish"
          tone="quiet"
          @click="dialog = 'finish'"
          >End</AppButton
        >
        <FullScreenButton />
      </div>
    </header>

    <div v-if="over" class="floor ceremony">
      <NightPodium :key="view.champions.join()" />
      <AwardCards v-show="!tableWanted" />
      <NightTable v-show="tableWanted" />
    </div>
    <div v-else class="floor">
      <div class="matches">
        <ClosingTime v-if="night.closing" @stop="dialog = 'finish'" />
        <OnCourt @arrive="dialog = 'arrive'" />
        <NextMatch :class="{ spare: night.closing }" />
      </div>
      <NightTable />
    </div>

    <ArriveDialog v-if="dialog === 'arrive'" @close="dialog = null" />
    <FinishDialog v-if="dialog === 'finish'" @close="dialog = null" />
    <AppDialog v-if="dialog === 'results'" :title="view.name" wide @close="dialog = null">
      <ResultsTable />
    </AppDialog>
  </div>
</template>

<style scoped>
.night {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: var(--space-3);
  height: 100vh;
  padding: var(--space-3) var(--space-4) var(--space-4);
}

header,
.tools {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

.tools {
  flex: none;
  gap: var(--space-2);
}

.title {
  flex: 1;
}

.title > * {
  white-space: nowrap;
}

h1 {
  font-size: var(--size-xl);
  line-height: 1.2;
}

.floor {
  display: grid;
  grid-template: minmax(0, 1fr) / 5fr 4fr;
  gap: var(--space-4);
}

.ceremony {
  grid-template-columns: 6fr 7fr;
}

.matches {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
}

@media (max-height: 560px) {
  :global(:root:has(.night)) {
    --rows: 34;
  }

  .night {
    gap: var(--space-2);
    padding-block: var(--space-2) var(--space-3);
  }

  /* Closing time needs its room, or the court would have none. */
  .matches > .spare {
    display: none;
  }
}
</style>
