<script setup lang="ts">
defineProps<{ label: string; note?: string; disabled?: boolean }>()

const model = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="switch">
    <input v-model="model" type="checkbox" role="switch" :disabled />
    <span>
      <b>{{ label }}</b>
      <span v-if="note" class="soft">{{ note }}</span>
    </span>
  </label>
</template>

<style scoped>
.switch {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  line-height: 1.2;
  cursor: pointer;
}

.switch > span {
  display: grid;
}

b {
  font-weight: 800;
}

input {
  flex: none;
  width: 2.7rem;
  height: 1.55rem;
  padding: 0.16rem;
  border: 0.1rem solid var(--edge);
  border-radius: 1rem;
  background: var(--well);
  appearance: none;
  cursor: inherit;
}

input::before {
  display: block;
  height: 100%;
  aspect-ratio: 1;
  border-radius: 50%;
  background: var(--edge);
  content: '';
  transition: translate calc(0.12s * var(--pace));
}

input:checked {
  border-color: var(--ink);
  background: var(--ball);
}

input:checked::before {
  background: var(--ink);
  translate: 1.15rem;
}

input:disabled {
  opacity: 0.45;
}

@media (forced-colors: active) {
  input {
    forced-color-adjust: none;
    outline-color: CanvasText;
    background: Canvas;
  }

  input:checked {
    border-color: Highlight;
    background: Highlight;
  }

  input:checked::before {
    background: HighlightText;
  }
}
</style>
