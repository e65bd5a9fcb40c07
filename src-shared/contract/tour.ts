import { z } from 'zod'
import type { GameView } from '../games'
import { RIVAL_FACES } from '../looks'
import { TOUR_FORMATS, type Stop, type TourParty, type TourResult } from '../tennis/tour'
import { nothing, reads, text, writes } from './call'
import { game } from './play'

export const tourParty = z.strictObject({
  players: z
    .array(z.strictObject({ name: text, style: text }))
    .min(1)
    .max(2),
  held: z.boolean(),
  format: z.enum(TOUR_FORMATS),
})

export const tourCalls = {
  /** The rivals in order, for a player or a pair. A name that the club does not know is at the start. */
  tour: reads(z.strictObject({ names: z.array(text).min(1).max(2) })).answers<Stop[]>(),
  /** Whoever began a Tour match last under a name, with their choices. */
  lastTourParty: reads(nothing).answers<TourParty | null>(),
  /** Starts a match against an open rival, or returns to the one under way. `style` is an id, and an empty name a guest. */
  startTour: writes(tourParty.extend({ rival: z.enum(RIVAL_FACES) })).answers<GameView>(),
  tourResult: reads(game).answers<TourResult>(),
}
