<script setup lang="ts">
import type { ViewOf } from '#shared/games'
import { PLAY_ACTIONS } from '../../../play/actions'
import AppButton from '../../../ui/AppButton.vue'
import MatchReview from './MatchReview.vue'
import MatchStats from './MatchStats.vue'

defineProps<{ view: ViewOf<'tennis'> }>()
</script>

<template>
  <template v-if="view.over">
    <p v-if="view.canUndoRoll" class="row">
      <AppButton
        icon="undo"
        :action="PLAY_ACTIONS.undo"
        small
        :to="`/game/${view.id}?undo=${view.position}`"
        >Undo the last roll</AppButton
      >
      <span class="soft">Typed it wrongly? The match goes on from the stroke before.</span>
    </p>
    <MatchReview :view />
    <section class="panel stack">
      <h2>Statistics</h2>
      <MatchStats :view />
    </section>
  </template>
</template>
