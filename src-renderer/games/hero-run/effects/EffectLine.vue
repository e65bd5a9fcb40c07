<script setup lang="ts">
import type { PictureKind } from '../pieces/pictures'
import EffectToken from './EffectToken.vue'

/** A picture with its name and its rule beside it. `lead` comes before the name. */
defineProps<{
  kind: PictureKind
  card: { readonly id: string; readonly name: string; readonly text: string }
  lead?: string
}>()
</script>

<template>
  <span class="effect">
    <EffectToken :kind :of="card" />
    <span
      ><i v-if="lead">{{ `${lead} ` }}</i
      ><b class="name">{{ card.name }}<span class="unseen">:</span></b> {{ card.text }}</span
    >
    <slot />
  </span>
</template>

<style scoped>
.effect {
  display: flex;
  align-items: center;
  gap: 0.55em;
  line-height: 1.15;
  text-align: left;
}

.name {
  margin-right: 0.15em;
  color: var(--trim);
}
</style>
