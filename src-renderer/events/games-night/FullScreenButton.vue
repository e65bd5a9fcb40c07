<script setup lang="ts">
import { call, useAnswer } from '../../services/bridge'
import AppButton from '../../ui/AppButton.vue'
import { NIGHT_ACTIONS } from './actions'

// The window's own full screen, not the page's: that one ends at Escape, and refuses a gamepad.
const { answer: on } = useAnswer('fullScreen')
</script>

<template>
  <AppButton
    :action="NIGHT_ACTIONS.fullScreen"
    tone="quiet"
    @click="call('setFullScreen', { on: !on })"
    >{{ on ? 'Window' : 'Full screen' }}</AppButton
  >
</template>
