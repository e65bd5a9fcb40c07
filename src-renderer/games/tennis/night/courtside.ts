import { until } from '@vueuse/core'
import { computed, reactive, shallowRef, watch } from 'vue'
import type { Courtside, Onlooker } from '#shared/events/courtside'
import type { EntrantId } from '#shared/events/types'
import type { GameInfo } from '#shared/games'
import type { Side } from '#shared/tennis/types'
import { useGame } from '../../../play/store'
import { attempt, useAnswer } from '../../../services/bridge'
import { playSound } from '../../../services/sound'
import { useNotices } from '../../../ui/notices'
import { panOf } from '../court/audience'

/** The games night that a match belongs to, if it does, and the way to back a side in it. */
export function useCourtside({ id, event }: GameInfo) {
  const game = useGame()
  const asked =
    event && !game.replaying ? useAnswer('courtside', () => ({ event: event.id, game: id })) : null

  // It trails the main process as the score does: backing that closed would give a roll away.
  const landed = shallowRef<Courtside | null>(null)
  watch([() => asked?.answer.value, () => game.busy], ([answer, busy]) => {
    if (!busy) landed.value = answer ?? null
  })

  /** Calls that are shown, but not yet stored. */
  const pending = reactive(new Map<EntrantId, { readonly side: Side | null }>())
  const night = computed(() => {
    const sitters = landed.value?.sitters.map((one) => {
      const call = pending.get(one.entrant)
      return call ? { ...one, backs: call.side } : one
    })
    return landed.value && { ...landed.value, sitters: sitters! }
  })

  /** Backing the same side again takes the call back. */
  async function back({ entrant, backs }: Onlooker, chosen: Side): Promise<void> {
    const side = backs === chosen ? null : chosen
    pending.set(entrant, { side })
    playSound(side === null ? 'take-back' : 'back', { pan: panOf(chosen) })
    const call = pending.get(entrant)
    // A refusal would give a roll away too, so a call waits for the stroke that is in the air.
    await until(() => game.busy).toBe(false)
    const result = await attempt('backSide', { game: id, entrant, side })
    if (!result.ok) useNotices().tell(result.message)
    await asked!.reload()
    await until(() => game.busy).toBe(false)
    if (pending.get(entrant) === call) pending.delete(entrant)
  }

  return { night, back }
}
