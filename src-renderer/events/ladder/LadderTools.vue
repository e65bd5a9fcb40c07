<script setup lang="ts">
import { computed, ref } from 'vue'
import type { LadderView } from '#shared/events/ladder'
import AppButton from '../../ui/AppButton.vue'
import { EVENT_ACTIONS } from '../actions'
import ChangeDialog from '../ChangeDialog.vue'
import { useEvent } from '../context'
import JoinDialog from './JoinDialog.vue'

const props = defineProps<{ view: { ladder: LadderView } }>()

const { nameOf } = useEvent()
const dialog = ref<'join' | 'end' | null>(null)
const leader = computed(() => props.view.ladder.rungs[0])
</script>

<template>
  <AppButton icon="plus" :action="EVENT_ACTIONS.join" @click="dialog = 'join'">Join</AppButton>
  <AppButton icon="flag" :action="EVENT_ACTIONS.end" tone="quiet" @click="dialog = 'end'"
    >End the season</AppButton
  >
  <JoinDialog v-if="dialog === 'join'" :ladder="view.ladder" @close="dialog = null" />
  <ChangeDialog
    v-if="dialog === 'end'"
    title="End the season?"
    action="End it"
    name="endSeason"
    :input="{}"
    @close="dialog = null"
  >
    {{ leader ? `${nameOf(leader.entrant)} will be champion.` : 'There will be no champion.' }}
    Open challenges are cancelled, and the ladder cannot be reopened.
  </ChangeDialog>
</template>
