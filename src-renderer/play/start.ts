import type { GameView } from '#shared/games'
import type { Result } from '#shared/result'
import { oneAtATime } from '../services/one-at-a-time'
import { useSettings } from '../services/settings'
import { useGame } from './store'

/** The action of a Play button. However often it is pressed, one game starts. */
export const useStart = (begin: () => Promise<Result<GameView>>) =>
  oneAtATime(async () => {
    const started = await begin()
    // Starting a game stores the choices made, for set-up to offer next time.
    await useSettings().load()
    await useGame().enter(started)
  })
