import { computed, reactive, watch } from 'vue'
import type { Seat, Stroke } from '#shared/tennis/types'
import type { Turn } from '#shared/tennis/view'
import { strokeName } from '#shared/tennis/words'

export type Effect = 'calm' | 'press'

/** A held die stays the same card while Calm changes the stroke that it plays. */
const cardOf = (stroke: Stroke) => stroke.roll ?? strokeName(stroke)

const pickOf = (stroke: Stroke) => ({
  card: cardOf(stroke),
  aim: stroke.aim,
  calm: !!stroke.calm,
  press: !!stroke.press,
})

/** What the player to move has picked so far. It only ever selects among the turn's options. */
export function useChoice(turn: () => Turn | null) {
  const picked = reactive(pickOf({ shot: 'straight' }))
  const adopt = (stroke: Stroke) => void Object.assign(picked, pickOf(stroke))

  watch(turn, (next) => next && adopt(next.usual), { immediate: true, flush: 'sync' })

  /** The cards as they would be with some effects changed. */
  function cardsWith(effects: Partial<Record<Effect, boolean>>) {
    const { aim, calm, press } = { ...picked, ...effects }
    return (turn()?.options ?? []).filter(
      ({ stroke }) => stroke.aim === aim && !!stroke.calm === calm && !!stroke.press === press,
    )
  }

  const cards = computed(() => cardsWith({}))
  const chosen = computed(() => cards.value.find(({ stroke }) => cardOf(stroke) === picked.card))
  const targets = computed(() => [
    ...new Set(turn()?.options.flatMap(({ stroke }) => stroke.aim ?? [])),
  ])
  const alone = (effect: Effect) => ({ calm: effect === 'calm', press: effect === 'press' })
  /** With held dice, no power is offered for a ball that is lost either way. */
  const canUse = (effect: Effect) =>
    cardsWith(alone(effect)).length > 0 && turn()!.options.some(({ chance }) => chance > 0)

  /** The cards without an effect and with it. With power for only one, the other goes off. */
  function around(effect: Effect) {
    const both = cardsWith({ [effect]: true })
    return {
      off: cardsWith({ [effect]: false }),
      on: both.length > 0 ? both : cardsWith(alone(effect)),
    }
  }

  function toggle(effect: Effect): void {
    if (!canUse(effect)) return
    picked[effect] = !picked[effect]
    if (cards.value.length === 0) Object.assign(picked, alone(effect))
  }

  const aimAt = (seat: Seat) => void (picked.aim = seat)

  return reactive({ picked, cards, chosen, targets, adopt, aimAt, around, canUse, toggle })
}

export type Choice = ReturnType<typeof useChoice>
