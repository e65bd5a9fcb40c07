<script setup lang="ts">
import type { PowerView } from '#shared/hero-run/types'
import { control } from '../../../../ui/input/actions'
import KeyCap from '../../../../ui/KeyCap.vue'
import { RUN_ACTIONS } from '../../actions'
import EffectToken from '../../effects/EffectToken.vue'
import { useRound } from '../hand/context'

defineProps<{ power: PowerView }>()

const { hand } = useRound()
</script>

<template>
  <button
    class="power card"
    data-part="power"
    v-bind="control(RUN_ACTIONS.power)"
    :aria-pressed="hand.aim.begun"
    :aria-disabled="!hand.active || power.uses.length === 0 || undefined"
    @click="hand.touchPower($event.detail === 0)"
  >
    <EffectToken kind="power" :of="power" />
    <span>
      <b class="display">{{ power.name }}</b> <KeyCap :action="RUN_ACTIONS.power" />
      <b v-if="power.left > 1" class="left">{{ power.left }} uses</b>
      <small :class="{ long: !power.used && power.text.length > 58 }">{{
        power.used ? 'Used. It is back next round.' : power.text
      }}</small>
    </span>
  </button>
</template>

<style scoped>
.power {
  --token: 2.6rem;

  display: flex;
  flex: 0 1 21rem;
  align-items: center;
  gap: var(--space-2);
  padding: 0 var(--space-2) 0 0.25rem;
  border-radius: var(--radius);
  line-height: 1;
  text-align: left;
}

.power:hover {
  background: #fff;
}

.power[aria-pressed='true'] {
  background: var(--ball);
}

.power[aria-disabled] {
  background: var(--cream);
  box-shadow: none;
  cursor: default;
  opacity: 0.5;
}

b {
  font-size: 1.05rem;
}

.left {
  margin-left: 0.4em;
  font-size: 0.8rem;
}

small {
  display: block;
  font-size: 0.74rem;
  font-weight: 700;
}

/* A long rule begins beside the name, and takes the picture's room. */
.long {
  display: inline;
  margin-left: 0.3em;
  font-size: 0.7rem;
}

.power:has(.long) {
  padding-left: var(--space-2);
  line-height: 0.75;
}

.power:has(.long) .token {
  display: none;
}
</style>
