<script setup lang="ts">
import { computed } from 'vue'
import type { EventView } from '#shared/events/event'
import PlayerFace from '../../faces/PlayerFace.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import FitName from '../../ui/FitName.vue'
import type { Pad } from '../../ui/input/pads/in-use'
import { rumble } from '../../ui/input/pads/poll'
import { useNotices } from '../../ui/notices'
import { useClaims, type Holder } from './claims'

/** With no `night`, the claim is for the match. */
const props = defineProps<{ pad: Pad; pads: readonly Pad[]; night?: EventView }>()
const emit = defineEmits<{ close: [] }>()

const claims = useClaims()
const notices = useNotices()
const during = computed(() => (props.night ? 'night' : 'match'))
const people = computed(
  () => props.night?.entrants.flatMap(({ members }) => members) ?? claims.players,
)
const holder = computed(() => claims.holderOf(props.pad))
const hasPad = (name: string) => props.pads.some((pad) => claims.holderOf(pad) === name)
/** So that each in turn need only press A. */
const likely = computed(() => holder.value ?? people.value.find(({ name }) => !hasPad(name))?.name)

function pick(who?: Holder): void {
  claims.claim(props.pad, who, during.value)
  rumble(props.pad)
  notices.dismiss()
  notices.announce(who ? `This pad plays for ${who.name}` : 'This pad plays for anyone')
  emit('close')
}
</script>

<template>
  <AppDialog title="Whose pad is this?" :wide="people.length > 4" @close="$emit('close')">
    <p>
      It will act only for them, for this {{ during }}. It rumbles when it is their turn, if it can.
    </p>
    <div class="people">
      <button
        v-for="who in people"
        :key="who.name"
        type="button"
        class="card"
        :aria-pressed="who.name === holder"
        :autofocus="who.name === likely"
        @click="pick(who)"
      >
        <PlayerFace :who />
        <span>
          <b class="display"><FitName :name="who.name" /></b>
          <small v-if="hasPad(who.name)">{{
            who.name === holder ? 'This pad' : 'Has a pad'
          }}</small>
        </span>
      </button>
    </div>
    <AppButton icon="people" :aria-pressed="!holder" :autofocus="!likely" @click="pick()"
      >Anyone's: it plays whoever's turn it is</AppButton
    >
  </AppDialog>
</template>

<style scoped>
.people {
  --face: 2.6rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
  gap: var(--space-3);
  margin-bottom: var(--space-2);
}

.people button {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  outline-color: var(--focus);
  text-align: left;
}

.people [aria-pressed='true'] {
  background: var(--ball);
}

.people button > span:last-child {
  display: grid;
  flex: 1;
}

b {
  font-size: var(--size-l);
}
</style>
