<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import type { StrokeOption } from '#shared/tennis/view'
import { strokeName } from '#shared/tennis/words'
import { useNotices } from '../../app/notices'

/** It stays in the page while `hidden`, so that it keeps focus and the next roll is not lost. */
const props = defineProps<{ option: StrokeOption; position: number; hidden: boolean }>()
const emit = defineEmits<{ roll: [roll: number] }>()

const notices = useNotices()
const field = useTemplateRef('field')
const typed = ref('')

const focus = () => field.value?.focus()
onMounted(focus)
watch(() => props.option, focus)
watch(
  () => props.position,
  () => (typed.value = ''),
)
// A number typed anywhere on the screen is a roll.
useEventListener(window, 'keydown', ({ key }) => /^\d$/.test(key) && focus())

function send(): void {
  const text = typed.value.normalize('NFKC').trim()
  if (text === '') return
  typed.value = ''
  if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > 20)
    return notices.warn(`A d20 rolls 1 to 20, not ${text}`)
  notices.dismiss()
  emit('roll', Number(text))
}

// Only a 1 or a 2 could be the start of another number, so the rest need no Enter.
function onInput(): void {
  if (!/^[012]$/.test(typed.value)) send()
}
</script>

<template>
  <form class="pad card" :class="{ hidden }" @submit.prevent="send">
    <label>
      <span
        ><b>{{ strokeName(option.stroke) }}</b> needs {{ option.needs }}.<br />What did you
        roll?</span
      >
      <input ref="field" v-model="typed" inputmode="numeric" data-digits-only @input="onInput" />
    </label>
    <div class="numbers">
      <button
        v-for="roll in 20"
        :key="roll"
        type="button"
        tabindex="-1"
        :class="{ enough: roll >= option.needs }"
        @click="$event.detail < 2 && emit('roll', roll)"
      >
        {{ roll }}
      </button>
    </div>
    <small>Type it; after a 1 or 2, press Enter</small>
  </form>
</template>

<style scoped>
.pad {
  position: absolute;
  z-index: 4;
  top: 50%;
  left: 50%;
  display: grid;
  gap: 0.4rem;
  width: 13.5rem;
  padding: 0.6rem;
  font-size: 0.85rem;
  translate: -50% -50%;
}

.hidden {
  opacity: 0;
  pointer-events: none;
}

label {
  display: flex;
  align-items: center;
  justify-content: space-between;
  line-height: 1.2;
}

.pad input {
  width: 2.8rem;
  padding: 0;
  font-size: 1.3rem;
  font-weight: 900;
  text-align: center;
}

.numbers {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 0.2rem;
}

button {
  height: 2rem;
  border: 0.1rem solid var(--edge);
  border-radius: 0.4rem;
  font-size: 1rem;
  font-weight: 900;
}

.enough {
  border-color: var(--ink);
  background: var(--ball);
}

button:hover {
  background: #fff;
}

small {
  font-size: 0.72rem;
  text-align: center;
}
</style>
