<script setup lang="ts">
import { ref, watch } from 'vue'
import type { ViewOf } from '#shared/games'
import type { MapView } from '#shared/hero-run/types'
import AppButton from '../../../ui/AppButton.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import { control } from '../../../ui/input/actions'
import { RUN_ACTIONS } from '../actions'
import ActMap from './ActMap.vue'

/** Opens the act's map, to look at, from a fight or a stop. In a `crowded` header it has only its icon. */
const props = defineProps<{ view: ViewOf<'hero-run'>; map: MapView; crowded: boolean }>()

const open = ref(false)
// A computer or a replay plays on behind it, and at a fork the map is the screen.
watch(
  () => props.view.board.phase,
  (phase) => (open.value &&= phase !== 'fork' && phase !== 'over'),
)
</script>

<template>
  <AppButton
    icon="map"
    :label="crowded ? 'Map' : undefined"
    :action="RUN_ACTIONS.map"
    tone="quiet"
    small
    :disabled="view.board.phase === 'fork'"
    data-part="map-button"
    @click="open = true"
    ><template v-if="!crowded" #default>Map</template></AppButton
  >
  <AppDialog v-if="open" class="sheet" title="The map" @close="open = false">
    <button hidden type="button" v-bind="control(RUN_ACTIONS.map)" @click="open = false" />
    <ActMap class="whole" :view :map />
  </AppDialog>
</template>

<style scoped>
dialog.sheet.card {
  width: 68rem;
  padding: var(--space-4);
}

.whole {
  height: min(31rem, 100vh - 7.2rem);
  border-radius: var(--radius);
}
</style>
