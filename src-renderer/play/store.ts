import { promiseTimeout, until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, nextTick, ref, shallowRef } from 'vue'
import type { GameView } from '#shared/games'
import type { Result } from '#shared/result'
import { call } from '../services/bridge'
import { router } from '../services/router'
import { useSettings } from '../services/settings'
import { playSound } from '../services/sound'
import { Show } from './show'

/** A screen's script for playing out a move, while the position before it is still shown. */
export type Director = (next: GameView, show: Show) => Promise<void>

export interface At {
  readonly game: number
  readonly position: number
}

/** The game on the screen. */
export const useGame = defineStore('game', () => {
  const settings = useSettings()
  /** It trails the main process while a move plays out, so that nothing gives the result away. */
  const shown = shallowRef<GameView | null>(null)
  const show = shallowRef<Show | null>(null)
  const asking = ref(false)
  const replaying = ref(false)
  /** Plays out nothing, to reach the end of a game between computers. */
  const hurrying = ref(false)
  let director: Director | undefined
  /** Goes up when the screen is left, so that a late answer is dropped. */
  let visit = 0
  let queue: Promise<unknown> = Promise.resolve()

  const busy = computed(() => asking.value || show.value !== null)
  const seatToPlay = computed(() => shown.value?.seats[shown.value.toPlay ?? -1])
  const personsTurn = computed(() => !replaying.value && seatToPlay.value?.level === null)
  const at = computed<At>(() => ({
    game: shown.value?.id ?? 0,
    position: shown.value?.position ?? 0,
  }))

  const direct = (script: Director) => void (director = script)
  const skip = () => show.value?.skip()

  async function present(next: GameView): Promise<void> {
    skip()
    const own = hurrying.value ? new Show(0, () => {}) : new Show(settings.pace, playSound)
    show.value = own
    try {
      await director?.(next, own)
    } finally {
      if (show.value === own) {
        shown.value = next
        show.value = null
      }
    }
  }

  /** Makes a move in the position shown. While the last one is playing out, it only skips that. */
  async function move(send: (at: At) => Promise<Result<GameView>>): Promise<boolean> {
    if (busy.value) {
      skip()
      return false
    }
    const during = visit
    asking.value = true
    const result = await send(at.value)
    if (during !== visit) return false
    asking.value = false
    if (result.ok) await present(result.value)
    else if (result.code === 'stale') await open(at.value.game)
    return result.ok
  }

  /**
   * For a press that must not be lost: skips whatever is playing out, and waits until the new
   * position is drawn. Presses take their turns in order. False if the screen was left meanwhile.
   */
  function settled(): Promise<boolean> {
    const during = visit
    const turn = queue.then(async () => {
      while (busy.value) {
        skip()
        await until(() => [asking.value, show.value]).changed()
        await nextTick()
      }
      return during === visit
    })
    // The next waits until this press has had time to make its move.
    queue = turn.then(() => promiseTimeout(0))
    return turn
  }

  async function open(id: number): Promise<void> {
    const during = visit
    const result = await call('openGame', { game: id })
    if (during !== visit) return
    if (result.ok) shown.value = result.value
    else await router.replace('/')
  }

  /** Goes to the screen of a game that has just been started. */
  async function enter(started: Result<GameView>): Promise<void> {
    if (started.ok) await router.push(`/game/${started.value.id}`)
  }

  function leave(): void {
    visit++
    skip()
    director = undefined
    shown.value = show.value = null
    asking.value = replaying.value = hurrying.value = false
    void call('cancelSearch')
  }

  return {
    shown,
    show,
    busy,
    replaying,
    hurrying,
    seatToPlay,
    personsTurn,
    at,
    direct,
    skip,
    present,
    move,
    settled,
    open,
    enter,
    leave,
  }
})
