<script setup lang="ts">
import { ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import { CLUB_ACTIONS } from '../actions'
import AddResultDialog from './AddResultDialog.vue'

const open = ref(false)
</script>

<template>
  <AppButton icon="plus" :action="CLUB_ACTIONS.addResult" tone="quiet" small @click="open = true"
    >Add a result</AppButton
  >
  <AddResultDialog v-if="open" @close="open = false" />
</template>
