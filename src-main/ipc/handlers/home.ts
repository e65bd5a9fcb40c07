import type { homeCalls } from '#shared/contract/home'
import { leaders } from '../../club/records/leaders'
import { runStanding, tennisStanding } from '../../club/records/standings'
import { lastPlayerOf } from '../../store/records/lately'
import type { Handlers } from '../handler'

export const homeHandlers: Handlers<typeof homeCalls> = {
  tennisStanding: ({ store }) => tennisStanding(store),
  runStanding: ({ store }) => runStanding(store),
  leaders,
  lastPlayer: ({ store }) => lastPlayerOf(store) ?? null,
}
