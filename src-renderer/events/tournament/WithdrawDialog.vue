<script setup lang="ts">
import ChangeDialog from '../changes/ChangeDialog.vue'
import { useEvent } from '../context'

defineProps<{ entrant: number }>()

const { nameOf } = useEvent()
</script>

<template>
  <ChangeDialog title="Withdraw?" action="Withdraw" name="withdrawEntrant" :input="{ entrant }">
    <b>{{ nameOf(entrant) }}</b> will lose any match under way, and give a walkover in all those to
    come. Their results so far stand.
  </ChangeDialog>
</template>
