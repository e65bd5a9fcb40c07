import type { GameInfo, SeatInfo } from '#shared/games'

export type Mood = 'calm' | 'cheering' | 'hurt' | 'glum'

/** How someone took a game's result. A run alone is neither won nor lost. */
export function moodAfter({ seats, voided }: GameInfo, { place, gaveUp }: SeatInfo): Mood {
  if (place === null || voided) return 'calm'
  if (gaveUp || place > 1) return 'glum'
  return seats.length > 1 ? 'cheering' : 'calm'
}
