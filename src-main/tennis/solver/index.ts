import type { Advice, WinChance } from '#shared/tennis/coach'
import { SERVES, SHOTS, type TennisSetup } from '#shared/tennis/types'
import { toPlay, type Match } from '../match'
import { costOf } from '../roll'
import { sideOf } from '../score'
import { solveBasic } from './basic'
import { estimate } from './estimate'
import { solveLongRun } from './long-run'
import type { Model, Progress } from './model'
import { recent } from './recent'
import { solveSingles } from './singles'
import { weighStrokes } from './weigh'

export type { Progress }

/** Every legal stroke, best first. `onProgress` is called only if there are tables to solve. */
export function advise(match: Match, onProgress?: Progress): Advice {
  if (match.score.winner !== null) return { exact: true, moves: [] }
  const model = modelFor(match.setup, onProgress)
  return { exact: model.isExact(match), moves: weighStrokes(match, model) }
}

/** Side 0's chance of winning the match if everyone plays their best from here. */
export function winChance(match: Match, onProgress?: Progress): WinChance {
  return chanceFrom(match, advise(match, onProgress))
}

/** The same, for a caller that already has the advice. */
export function chanceFrom(match: Match, { exact, moves }: Advice): WinChance {
  const seat = toPlay(match)
  if (seat === null) return { exact, chance: match.score.winner === 0 ? 1 : 0 }
  const { win } = moves[0]!
  return { exact, chance: sideOf(seat) === 0 ? win : 1 - win }
}

const models = recent<Model>(4)
/** A match keeps one setup from start to end, so most calls need not even build a key. */
let latest: { setup: TennisSetup; model: Model } | undefined

function modelFor(setup: TennisSetup, onProgress?: Progress): Model {
  if (latest?.setup !== setup) {
    latest = { setup, model: models(keyOf(setup), () => solve(setup, onProgress)) }
  }
  return latest.model
}

function solve(setup: TennisSetup, onProgress?: Progress): Model {
  if (setup.rules === 'basic') return solveBasic(setup)
  if (setup.format === 'game' && setup.players.length === 2) return solveSingles(setup, onProgress)
  return estimate(setup, solveLongRun(setup, onProgress))
}

/** All that decides how a match plays: no names, of players or of styles. */
function keyOf({ rules, format, finalSet = 'tiebreak', players, styles }: TennisSetup): string {
  const costs = players.flatMap((_, seat) => [
    ...SERVES.map((serve) => costOf({ serve }, styles?.[seat])),
    ...SHOTS.map((shot) => costOf({ shot }, styles?.[seat])),
  ])
  return [rules, format, finalSet, ...costs].join()
}
