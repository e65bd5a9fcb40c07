<script setup lang="ts">
import { computed } from 'vue'
import type { RectangleView } from '#shared/hero-run/types'
import { effectText } from '../effects/amounts'
import EffectToken from '../effects/EffectToken.vue'
import { PAINTS } from './colours'
import PipDie from './PipDie.vue'

/** One rectangle, sized by `--die`. The slots make it playable. */
const props = defineProps<{ rectangle: RectangleView; counted?: boolean }>()

const look = computed(() => PAINTS[props.rectangle.colour])

const verdict = computed(() => {
  const { dice, sum, target, score, damage } = props.rectangle
  if (!props.counted && dice.length === 0 && score === 0) return ''
  if (damage <= 0) return `+${score}`
  if (!props.counted && damage === target - sum) return `${damage} short`
  return `+${score} · ${damage} damage`
})
</script>

<template>
  <div
    class="attack piece"
    :class="{ counted }"
    :style="{ '--paint': look.paint, '--mark': look.mark }"
  >
    <slot name="target" />
    <b class="total">
      <svg viewBox="-1 -1 22 22" role="img" :aria-label="rectangle.colour">
        <path :d="look.symbol" />
      </svg>
      {{ rectangle.sum }}/{{ rectangle.target }}
    </b>
    <span v-for="cell in rectangle.size" :key="cell" class="cell">
      <slot v-if="rectangle.dice[cell - 1]" name="die" :die="rectangle.dice[cell - 1]!"
        ><PipDie :face="rectangle.dice[cell - 1]!"
      /></slot>
    </span>
    <span class="tabs above">
      <b v-for="{ id, label } in rectangle.marks" :key="id" class="verdict mark">{{ label }}</b>
      <EffectToken
        v-for="effect in rectangle.effects"
        :key="effect.id"
        :kind="effect.kind"
        :of="effect"
        :alt="effectText(effect)"
      />
    </span>
    <span class="tabs below">
      <span v-if="verdict" class="verdict" :class="{ short: rectangle.damage > 0 }">{{
        verdict
      }}</span>
      <slot name="tab" />
    </span>
    <slot />
  </div>
</template>

<style scoped>
.attack {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: calc(0.08 * var(--die));
  padding: calc(0.1 * var(--die));
  border: calc(0.05 * var(--die)) solid var(--ink);
  border-radius: calc(0.3 * var(--die));
  background: var(--paint);
  box-shadow: 0 calc(0.06 * var(--die)) 0 var(--ink);
  color: var(--mark);
}

.total {
  display: grid;
  justify-items: center;
  width: calc(1.5 * var(--die));
  font-size: calc(0.47 * var(--die));
  line-height: 1.1;
  white-space: nowrap;
}

.total svg {
  width: 0.75em;
  fill: currentColor;
}

.cell {
  width: var(--die);
  height: var(--die);
  border-radius: 22%;
  background: var(--cream);
  box-shadow: inset 0 calc(0.07 * var(--die)) 0 calc(0.02 * var(--die)) #1c242050;
}

.tabs {
  --token: max(1.15rem, 0.42 * var(--die));

  position: absolute;
  z-index: 1;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 0.25em;
  width: max-content;
  color: var(--ink);
  font-size: max(0.66rem, 0.26 * var(--die));
  font-weight: 900;
  line-height: 1.25;
  pointer-events: none;
  translate: -50%;
}

.above {
  bottom: calc(100% - 0.16 * var(--die));
}

.below {
  top: calc(100% - 0.12 * var(--die));
}

.verdict {
  padding: 0 0.5em;
  border: 0.1em solid var(--ink);
  border-radius: 1em;
  background: var(--ball);
}

.mark {
  border-color: #ff8a75;
  background: #2a1519;
  color: var(--cream);
}

.short {
  background: var(--cream);
}

.counted {
  animation: jolt calc(0.3s * var(--pace));
}

.counted .short {
  background: #ffb0a3;
}

@keyframes jolt {
  40% {
    scale: 1.16;
  }
}
</style>
