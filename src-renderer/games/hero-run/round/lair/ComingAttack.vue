<script setup lang="ts">
import type { RunView } from '#shared/hero-run/types'
import { count } from '#shared/words'
import EffectLine from '../../effects/EffectLine.vue'
import EffectToken from '../../effects/EffectToken.vue'
import { PAINTS } from '../../pieces/colours'

/** A boss's second attack in small, with the rule that it adds. */
defineProps<{ coming: NonNullable<RunView['coming']> }>()
</script>

<template>
  <section class="coming" aria-label="The second attack" data-part="coming">
    <div class="attack-row">
      <b class="caption">Next</b>
      <ul>
        <li
          v-for="({ colour, target, size, marks }, on) in coming.rectangles"
          :key="on"
          class="piece"
          :style="{ background: PAINTS[colour].paint, color: PAINTS[colour].mark }"
        >
          <svg viewBox="-1 -1 22 22" role="img" :aria-label="colour">
            <path :d="PAINTS[colour].symbol" />
          </svg>
          <b>{{ target }}</b>
          <i v-for="cell in size" :key="cell" />
          <span class="unseen">in {{ count(size, 'cell') }}</span>
          <EffectToken
            v-for="mark in marks"
            :key="mark.id"
            kind="trait"
            :of="mark"
            :alt="mark.label"
          />
        </li>
      </ul>
    </div>
    <EffectLine class="adds" kind="trait" :card="coming.trait" lead="With" />
  </section>
</template>

<style scoped>
.coming {
  --token: 1.3rem;

  display: grid;
  align-content: center;
  min-width: min-content;
  gap: 0.15rem;
  padding: 0.2rem 0.5rem;
  border: 0.1rem dashed #cdb6f5;
  border-radius: var(--radius);
  background: #1d1426;
  color: var(--cream);
  color-scheme: dark;
}

.attack-row,
ul,
li {
  display: flex;
  align-items: center;
  gap: 0.25rem;
}

.attack-row {
  width: max-content;
}

.caption {
  flex: none;
  font-size: 0.7rem;
  white-space: nowrap;
}

li {
  --token: 1rem;

  flex: none;
  gap: 0.1rem;
  padding: 0 0.25rem;
  border-radius: 0.35rem;
  font-size: 0.95rem;
  line-height: 1.35;
  white-space: nowrap;
}

li b {
  margin-right: 0.12rem;
}

svg {
  flex: none;
  width: 0.6rem;
  fill: currentColor;
}

i {
  flex: none;
  width: 0.55rem;
  height: 0.7rem;
  border: 0.06rem solid var(--ink);
  border-radius: 0.12rem;
  background: var(--cream);
}

.adds {
  font-size: 0.8rem;
  font-weight: 700;
}
</style>
