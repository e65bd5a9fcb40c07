import type { tourCalls } from '#shared/contract/tour'
import { stopsFor } from '../../club/tour/progress'
import { lastTourParty, tourResult } from '../../club/tour/result'
import { startTour } from '../../club/tour/start'
import type { Handlers } from '../handler'

export const tourHandlers: Handlers<typeof tourCalls> = {
  tour: ({ store }, { names }) => stopsFor(store, names),
  lastTourParty: ({ store }) => lastTourParty(store),
  startTour,
  tourResult: ({ store }, { game }) => tourResult(store, game),
}
