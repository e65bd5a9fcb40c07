import type { OnProgress } from '#shared/progress'
import type { TennisSetup } from '#shared/tennis/types'
import { Recent } from '../../recent'
import type { Match } from '../match'
import { D20, hasKits, rulebookOf } from '../rule-sets'
import { solveBasic } from './basic'
import { estimate } from './estimate'
import { solveEveryScore } from './every-score'
import { solveLongRun } from './long-run'
import type { Model } from './model'
import { keyOf } from './setup-key'

/** A singles game is solved with few marks, which is quick, and again with many for a hoard. */
const MARKS = [0, 1, 2, 3, 4, 5, 6, 8, 12]
const HOARD_MARKS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 19, 23, 28, 36]
/** The most power held for which the few marks are within 0.001, and for which they will do. */
const EXACT_POWER = 4
const HOARD_ABOVE = 6

const isSinglesGame = ({ format, players }: TennisSetup) =>
  format === 'game' && players.length === 2

export function isExact({ setup, power }: Match): boolean {
  return !hasKits(rulebookOf(setup)) || (isSinglesGame(setup) && Math.max(...power) <= EXACT_POWER)
}

const models = new Recent<string, Model>(4)

/** The method that suits a match, solved now unless it was lately. */
export function modelFor(match: Match, onProgress?: OnProgress): Model {
  const { setup, power } = match
  const key = keyOf(setup)
  if (!hasKits(rulebookOf(setup))) return models.obtain(key, () => solveBasic(setup))
  if (!isSinglesGame(setup)) {
    return models.obtain(key, () => estimate(setup, solveLongRun(setup, onProgress)))
  }
  return Math.max(...power) > HOARD_ABOVE
    ? hoardModel(match, onProgress)
    : models.obtain(key, () => solveEveryScore(setup, MARKS, onProgress))
}

const hoardModel = ({ setup, score }: Match, onProgress?: OnProgress) =>
  models.obtain(`${keyOf(setup)} hoard`, () =>
    solveEveryScore(setup, HOARD_MARKS, onProgress, score),
  )

/** The solving for a hoard from this score on, once someone is within a roll of one. */
export function solvingAhead(match: Match): (() => void) | undefined {
  const { setup, power, held, score } = match
  if (held || score.winner !== null || !isSinglesGame(setup)) return undefined
  const mostEarned = Math.max(...D20.map(rulebookOf(setup).powerFrom))
  return Math.max(...power) + mostEarned > HOARD_ABOVE
    ? () => void hoardModel(match).outlooks(match)
    : undefined
}
