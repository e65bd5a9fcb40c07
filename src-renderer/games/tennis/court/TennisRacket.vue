<script setup lang="ts">
defineProps<{ damage: number }>()
</script>

<template>
  <svg viewBox="0 0 50 100" aria-hidden="true">
    <path d="M25 58v38" stroke-width="11" />
    <path d="M25 58v38" stroke="#a8683a" stroke-width="4.5" />
    <ellipse cx="25" cy="32" rx="19" ry="26" fill="#fbf3dcb0" stroke-width="10" />
    <path
      v-if="damage < 2"
      d="M16 10v44M25 7v50M34 10v44M8 20h34M6 32h38M8 44h34"
      stroke-width="1.3"
    />
    <path
      v-else
      d="M16 10v44M25 7v12q-5 4-2 8M25 57V46q5-3 3-7M34 10v8M34 54v-9M8 20h14M6 32h10q4 2 4 6M8 44h34"
      stroke-width="1.3"
    />
    <ellipse
      cx="25"
      cy="32"
      rx="19"
      ry="26"
      :stroke="['#d9ad55', '#ff9d45', '#f2503c'][damage]"
      stroke-width="4"
    />
    <path v-if="damage > 0" d="M46 9l-8 3 3 6-9 3" stroke-width="3" />
    <path v-if="damage > 1" d="M1 42l8-2v-7l8 1M12 3l2 8 6 1" stroke-width="3" />
  </svg>
</template>

<style scoped>
svg {
  fill: none;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
