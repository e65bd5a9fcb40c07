<script setup lang="ts">
import { defineAsyncComponent, shallowRef, watch, watchEffect } from 'vue'
import type { EventView } from '#shared/events/event'
import { useGame } from '../../play/store'
import { attempt } from '../../services/bridge'
import { inDialog } from '../../ui/focus'
import { markOf, type PadButton } from '../../ui/input/pads/buttons'
import { personInFront } from '../../ui/input/pads/controls'
import { padInUse, type Pad } from '../../ui/input/pads/in-use'
import { rumble, usePolling } from '../../ui/input/pads/poll'
import { mustWait, press } from '../../ui/input/pads/press'
import { followOffer } from '../../ui/input/pads/steering'
import { useNotices } from '../../ui/notices'
import { useClaims } from './claims'
import FocusMark from './FocusMark.vue'

/** Joins the pads to the people in the room. What a button does is up to `ui/input/pads`. */
const ClaimDialog = defineAsyncComponent(() => import('./ClaimDialog.vue'))

const game = useGame()
const claims = useClaims()
const notices = useNotices()
const claiming = shallowRef<{ pad: Pad; night?: EventView } | null>(null)

async function askWhose(pad: Pad): Promise<void> {
  if (inDialog()) return
  const event = claims.event === undefined ? null : await attempt('event', { event: claims.event })
  const night = event?.ok && 'night' in event.value ? event.value : undefined
  if (night || claims.players.length > 0) claiming.value = { pad, night }
  else notices.tell("A pad can be made one person's in a game, or on a games night's screen")
}

function pressed(button: PadButton, pad: Pad, now: number): void {
  // A stroke that someone else was about to play must not answer for this pad.
  if (claiming.value && claiming.value.pad.index !== pad.index && button !== 'B') return
  const holder = claims.holderOf(pad)
  if (button === 'Select') void askWhose(pad)
  // While a move plays out, anyone's A is only asking to skip it.
  if (button === 'A' && !game.busy && !inDialog() && mustWait(holder)) {
    const change = `Press ${markOf('Select', pad)} to change that`
    notices.tell(`It is ${personInFront()}'s turn, and that pad is ${holder}'s. ${change}`)
  }
  press(button, holder, now)
}

function unplugged(pad: Pad): void {
  const holder = claims.holderOf(pad)
  if (holder) notices.tell(`${holder}'s pad is unplugged. Use a spare one, the keys or the mouse`)
}

const pads = usePolling({
  pressed,
  unplugged,
  refused: () => notices.tell('That pad cannot be used, because its layout is not a standard one'),
  read: () => padInUse.value && followOffer(),
})

watch(pads, (now, before) => {
  if (now.length < 2 || now.length <= before.length || now.some(claims.holderOf)) return
  const button = markOf('Select', now.at(-1)!)
  notices.tell(`${now.length} pads. In a game or a night, press ${button} to make one yours`)
})

// Among several pads that are anyone's, there is no telling whose hands each is in.
watch(
  () => (game.personsTurn ? game.seatToPlay!.name : undefined),
  (person) => {
    const spare = pads.value.filter((pad) => !claims.holderOf(pad))
    const own = pads.value.find((pad) => claims.holderOf(pad) === person)
    const pad = own ?? (spare.length === 1 && padInUse.value ? spare[0] : undefined)
    if (person && pad) rumble(pad)
  },
)

watchEffect(() => document.documentElement.toggleAttribute('data-pad-in-use', !!padInUse.value))
</script>

<template>
  <ClaimDialog v-if="claiming" v-bind="claiming" :pads @close="claiming = null" />
  <FocusMark v-if="padInUse" />
</template>

<style>
/* The browser draws the focus only for a keyboard, and thinly for someone on a sofa. */
[data-pad-in-use] :focus:not(h1, h2, main, dialog, [role='menu']) {
  outline-color: var(--focus);
  outline-offset: 0.12rem;
  outline-style: solid;
  outline-width: 0.28rem;
}

[data-pad-in-use] :not(dialog *).card:focus:not(dialog) {
  outline-color: var(--focus-on-ground);
}

[data-pad-in-use] kbd[aria-hidden]:not([data-button]) {
  display: none;
}
</style>
