import type { GameView } from '#shared/games'
import { partsOf } from './games'

/** The people, as against the computers, who still have a part in a game. */
export function peopleInPlay(view: GameView): { name: string; seat: number }[] {
  return view.seats.flatMap(({ name, level }, seat) =>
    !level && partsOf(view).isPlaying(view, seat) ? { name, seat } : [],
  )
}
