<script setup lang="ts">
import AppButton from '../../ui/AppButton.vue'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'

defineProps<{ left: readonly number[] }>()

const { view, nameOf, actAtOnce } = useEvent()
</script>

<template>
  <section class="panel stack">
    <h2>Left the ladder</h2>
    <ul class="field">
      <li v-for="entrant in left" :key="entrant" class="row spread">
        <b><EntrantName :id="entrant" /></b>
        <AppButton
          v-if="view.returnable.includes(entrant)"
          icon="undo"
          :label="`Undo: ${nameOf(entrant)} left`"
          tone="quiet"
          small
          @click="actAtOnce('undoLeaving', { entrant })"
          >Undo</AppButton
        >
      </li>
    </ul>
    <p class="soft">Undo gives back the rung. Someone who joins again starts at the bottom.</p>
  </section>
</template>
