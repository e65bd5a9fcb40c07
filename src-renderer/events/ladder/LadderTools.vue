<script setup lang="ts">
import { computed, ref } from 'vue'
import type { LadderView } from '#shared/events/ladder'
import AppButton from '../../ui/AppButton.vue'
import { EVENT_ACTIONS } from '../actions'
import ChangeDialog from '../changes/ChangeDialog.vue'
import { useEvent } from '../context'

const props = defineProps<{ view: { ladder: LadderView } }>()

const { view: event, nameOf, reload } = useEvent()
const ending = ref(false)
const leader = computed(() => props.view.ladder.rungs[0])

/** A deadline may have passed since the page was drawn, and changed who leads. */
async function ask(): Promise<void> {
  await reload()
  ending.value = true
}
</script>

<template>
  <AppButton v-if="event.canEnd" icon="flag" :action="EVENT_ACTIONS.end" tone="quiet" @click="ask"
    >End the season</AppButton
  >
  <ChangeDialog
    v-if="ending"
    title="End the season?"
    action="End it"
    name="endSeason"
    :input="{}"
    @close="ending = false"
  >
    {{ leader ? `${nameOf(leader.entrant)} will be champion.` : 'There will be no champion.' }}
    Open challenges are cancelled, unless you reopen the season.
  </ChangeDialog>
</template>
