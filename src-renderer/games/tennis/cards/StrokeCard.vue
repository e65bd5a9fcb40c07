<script setup lang="ts">
import { control, type Action } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import { TENNIS_ACTIONS } from '../actions'

/** The card on which a stroke is offered. `again` is for the one that Space plays. */
defineProps<{ action?: Action; chosen: boolean; again: boolean }>()
</script>

<template>
  <button
    class="shot card"
    :class="{ chosen }"
    v-bind="control(action, again && TENNIS_ACTIONS.again)"
    :aria-current="chosen"
  >
    <slot />
    <KeyCap class="key" :action />
    <KeyCap v-if="again" class="space" :action="TENNIS_ACTIONS.again" />
  </button>
</template>

<style scoped>
.shot {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: 100% / 100%;
  contain: size;
  padding: 0.5rem 0.4rem 0.65rem;
  border-radius: 0.85rem;
  line-height: 1.1;
  white-space: nowrap;
}

.shot:hover {
  background: #fff;
}

.shot.chosen {
  background: var(--ball);
}

.shot:active {
  box-shadow: none;
  translate: 0 0.2rem;
}

kbd {
  position: absolute;
  background: var(--cream);
}

.key {
  top: -0.6rem;
  right: -0.3rem;
}

.space {
  bottom: -0.75rem;
  left: 50%;
  translate: -50%;
}
</style>
