<script setup lang="ts">
import type { RelicCard } from '#shared/hero-run/effects'
import AppButton from '../../../ui/AppButton.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import { control, DIALOG_ACTIONS, nth } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import EffectLine from '../effects/EffectLine.vue'
import RelicSummary from '../effects/RelicSummary.vue'

defineProps<{ offered: RelicCard; carried: readonly RelicCard[] }>()
defineEmits<{ close: []; swap: [place: number] }>()
</script>

<template>
  <AppDialog title="Leave which relic behind?" wide @close="$emit('close')">
    <!-- This comes first, so that an Enter held over from the offer gives nothing away. -->
    <div class="offered">
      <EffectLine kind="relic" :card="offered" />
      <AppButton tone="quiet" @click="$emit('close')">Keep them all</AppButton>
    </div>
    <div class="carried">
      <button
        v-for="(relic, place) in carried"
        :key="relic.id"
        type="button"
        class="card"
        v-bind="control(nth(DIALOG_ACTIONS.choose, place))"
        @click="$emit('swap', place)"
      >
        <KeyCap class="key" :action="nth(DIALOG_ACTIONS.choose, place)" />
        <RelicSummary :relic />
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.offered {
  --token: 3.6rem;

  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-4);
  font-size: 1.15rem;
}

.carried {
  --token: 3.6rem;

  display: flex;
  gap: var(--space-2);
}

.carried button {
  position: relative;
  display: grid;
  flex: 1;
  align-content: start;
  gap: var(--space-1);
  padding: var(--space-3) var(--space-2);
  font-size: 1rem;
}

.carried button:hover {
  background: #ffb0a3;
}

.key {
  position: absolute;
  top: var(--space-2);
  left: var(--space-2);
}
</style>
