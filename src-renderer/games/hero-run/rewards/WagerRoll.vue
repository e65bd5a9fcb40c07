<script setup lang="ts">
import type { WagerResult } from '#shared/hero-run/types'
import AppIcon from '../../../ui/AppIcon.vue'
import PipDie from '../pieces/PipDie.vue'

/** A wager's dice. While they are `rolling` they fall one by one, and the verdict waits. */
defineProps<{ wager: WagerResult; rolling: boolean }>()
</script>

<template>
  <div class="roll card" :class="{ rolling }" data-wager>
    <ul :class="{ few: wager.dice.length <= 5 }" aria-label="The wager's dice">
      <li
        v-for="(die, n) in wager.dice"
        :key="n"
        :class="{ hit: die.hit }"
        :style="{ '--turn': n / wager.dice.length }"
      >
        <PipDie :face="die" />
        <template v-if="die.hit"
          ><AppIcon class="tick" name="check" /><span class="unseen">counts</span></template
        >
      </li>
    </ul>
    <h3 v-if="rolling">Rolling…</h3>
    <h3 v-else :class="wager.won ? 'good' : 'bad'">{{ wager.won ? 'Won!' : 'Lost' }}</h3>
    <p>{{ wager.text }}</p>
  </div>
</template>

<style scoped>
.roll {
  display: grid;
  flex: 0 1 29rem;
  place-content: center;
  gap: var(--space-2);
  padding: var(--space-3);
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
}

ul {
  --die: 2.9rem;

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.55rem;
}

.few {
  --die: 4.6rem;
}

li {
  position: relative;
}

li:not(.hit) {
  opacity: 0.7;
  scale: 0.85;
}

.tick {
  position: absolute;
  top: -0.4rem;
  right: -0.4rem;
  border: 0.1rem solid var(--ink);
  border-radius: 50%;
  background: var(--ball);
  color: var(--ink);
  font-size: 1.15rem;
}

h3 {
  font-size: 2.4rem;
}

.rolling li {
  animation: fall calc(0.4s * var(--pace)) calc(var(--turn) * 1.3s * var(--pace)) backwards;
}

.rolling p {
  visibility: hidden;
}

@keyframes fall {
  from {
    opacity: 0;
    transform: translateY(-2.5rem) rotate(-200deg) scale(0.3);
  }
}
</style>
