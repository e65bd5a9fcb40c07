import type { GameView } from '#shared/games'
import type { Result } from '#shared/result'
import { useSettings } from '../settings/store'
import { useGame } from './store'

/** The action of a Play button. However often it is pressed, one game starts. */
export function useStart(begin: () => Promise<Result<GameView>>): () => Promise<void> {
  let starting = false
  return async () => {
    if (starting) return
    starting = true
    const started = await begin()
    // Starting a game stores the choices made, for set-up to offer next time.
    await useSettings().load()
    await useGame().enter(started)
    starting = false
  }
}
