<script setup lang="ts">
import type { RungView } from '#shared/events/ladder'
import ChangeDialog from '../changes/ChangeDialog.vue'
import { useEvent } from '../context'

defineProps<{ rung: RungView }>()

const { nameOf } = useEvent()
</script>

<template>
  <ChangeDialog
    title="Leave the ladder?"
    action="Leave"
    name="withdrawEntrant"
    :input="{ entrant: rung.entrant }"
  >
    <b>{{ nameOf(rung.entrant) }}</b> will give up rung {{ rung.rung }}. A challenge that has
    started is lost, and any other is cancelled. To keep the rung, mark them as away instead.
  </ChangeDialog>
</template>
