<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import type { StrokeOption } from '#shared/tennis/view'
import { strokeName } from '#shared/tennis/words'
import { useNotices } from '../../../ui/notices'
import { useAction } from '../../../ui/input/keys'
import { TENNIS_ACTIONS } from '../actions'
import { withDigit } from './typed-roll'

/** It only fades while a stroke plays out, so that it keeps focus and the next roll is not lost. */
const props = defineProps<{
  option: StrokeOption
  breaksUpTo: number
  moves: number
  faded: boolean
}>()
const emit = defineEmits<{ roll: [roll: number] }>()

const notices = useNotices()
const field = useTemplateRef('field')
/** A 1 or 2 that has been typed and not yet played. */
const pending = ref('')
defineExpose({ pending, forget: () => void (pending.value = '') })

const focus = () => field.value?.focus()
onMounted(focus)
watch([() => props.option, () => props.moves], ([, moves], [, before]) => {
  // A quick typist begins the next roll before the last has been played out.
  if (moves <= before) pending.value = ''
  focus()
})

function send(roll: number): void {
  pending.value = ''
  notices.dismiss()
  emit('roll', roll)
  // Off the number, so that a press meant to skip the stroke does not enter it again.
  focus()
}

function refuse(text: string): void {
  pending.value = ''
  notices.warn(`A d20 rolls 1 to 20, not ${text}`)
}

function type(digit: string): void {
  const typed = withDigit(pending.value, digit)
  pending.value = typed.pending
  if (typed.roll) send(typed.roll)
  if (typed.refused) refuse(typed.refused)
  focus()
}

// A number typed anywhere on the screen is a roll.
useAction(TENNIS_ACTIONS.roll, type)

function onInput(): void {
  const text = field.value!.value.normalize('NFKC').replace(/\s/g, '')
  const added = text.startsWith(pending.value) ? text.slice(pending.value.length) : undefined
  if (added && /^\d$/.test(added)) type(added)
  else if (/^[12]?$/.test(text)) pending.value = text
  else if (/^0?[1-9]$|^1\d$|^20$/.test(text)) send(Number(text))
  else refuse(text)
  field.value!.value = pending.value
}
</script>

<template>
  <form class="pad card" :class="{ faded }" @submit.prevent="pending && send(Number(pending))">
    <label>
      <span
        ><b>{{ strokeName(option.stroke) }}</b> needs {{ option.needs }}.<br />What did you
        roll?</span
      >
      <input ref="field" :value="pending" inputmode="numeric" data-digits-only @input="onInput" />
    </label>
    <div class="numbers">
      <button
        v-for="roll in 20"
        :key="roll"
        type="button"
        tabindex="-1"
        :class="roll <= breaksUpTo ? 'breaks' : { enough: roll >= option.needs }"
        :aria-description="roll <= breaksUpTo ? 'Breaks the racket' : undefined"
        @click="send(roll)"
      >
        {{ roll }}
      </button>
    </div>
    <small>{{
      pending ? `Press Enter for ${pending}, or type on` : 'Type it; after a 1 or 2, press Enter'
    }}</small>
  </form>
</template>

<style scoped>
.pad {
  position: absolute;
  z-index: 9;
  top: 50%;
  left: 50%;
  display: grid;
  gap: 0.4rem;
  width: 13.5rem;
  padding: 0.6rem;
  font-size: 0.85rem;
  translate: -50% -50%;
}

.faded {
  opacity: 0.25;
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

.breaks {
  border-style: dashed;
  background: #ffb0a3;
}

button:hover {
  background: #fff;
}

small {
  font-size: 0.72rem;
  text-align: center;
}
</style>
