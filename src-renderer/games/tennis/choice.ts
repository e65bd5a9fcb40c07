import { computed, reactive, watch } from 'vue'
import type { Stroke } from '#shared/tennis/types'
import type { Turn } from '#shared/tennis/view'
import { strokeName } from '#shared/tennis/words'

/** What the player to move has picked so far. It only ever selects among the turn's options. */
export function useChoice(turn: () => Turn | null) {
  const picked = reactive({
    card: '',
    aim: undefined as number | undefined,
    calm: false,
    press: false,
  })

  function adopt(stroke: Stroke): void {
    Object.assign(picked, {
      card: strokeName(stroke),
      aim: stroke.aim,
      calm: !!stroke.calm,
      press: !!stroke.press,
    })
  }

  watch(turn, (next) => next && adopt(next.usual), { immediate: true, flush: 'sync' })

  const optionsWith = (calm: boolean, press: boolean) =>
    (turn()?.options ?? []).filter(
      ({ stroke }) =>
        stroke.aim === picked.aim && !!stroke.calm === calm && !!stroke.press === press,
    )

  const cards = computed(() => optionsWith(picked.calm, picked.press))
  const chosen = computed(() =>
    cards.value.find(({ stroke }) => strokeName(stroke) === picked.card),
  )
  const targets = computed(() => [
    ...new Set(turn()?.options.flatMap(({ stroke }) => stroke.aim ?? [])),
  ])
  const canUse = (effect: 'calm' | 'press') =>
    optionsWith(effect === 'calm', effect === 'press').length > 0

  /** With power for only one effect, turning one on turns the other off. */
  function toggle(effect: 'calm' | 'press'): void {
    if (!canUse(effect)) return
    picked[effect] = !picked[effect]
    if (cards.value.length === 0) picked[effect === 'calm' ? 'press' : 'calm'] = false
  }

  return reactive({ picked, cards, chosen, targets, adopt, canUse, toggle })
}

export type Choice = ReturnType<typeof useChoice>
