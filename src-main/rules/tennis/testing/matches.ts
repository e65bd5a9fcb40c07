import fc from 'fast-check'
import { FINAL_SETS, FORMATS, RULE_SETS } from '#shared/tennis/types'
import { pick, seededDice } from '../../dice'
import { apply, replay, startMatch, toPlay } from '../match'
import { sideOf } from '../score'
import { offeredStrokes } from '../strokes'

export const SINGLES = ['Ann', 'Bo']
export const DOUBLES = ['Ann', 'Bo', 'Cy', 'Di']

export const HANDS = [
  [4, 11, 18],
  [2, 9, 12],
]

export const WORKED_EXAMPLE = [
  { serve: 8, roll: 16 },
  { shot: 'straight', roll: 15 },
  { shot: 'topspin', roll: 7 },
  { serve: 5, roll: 4 },
  { serve: 6, roll: 9 },
  { shot: 'dropshot', roll: 18 },
  { shot: 'slice', roll: 7 },
]

export const anySetup = fc.record({
  format: fc.constantFrom(...FORMATS),
  rules: fc.constantFrom(...RULE_SETS),
  finalSet: fc.constantFrom(...FINAL_SETS),
  players: fc.constantFrom(SINGLES, DOUBLES),
})

export const newMatch = (setup = {}, state = {}) => ({
  ...startMatch({ format: 'game', rules: 'basic', players: SINGLES, ...setup }),
  ...state,
})

export function play(match, ...entries) {
  const cues = []
  for (const entry of entries) {
    const step = replay(match, entry)
    if (!step.ok) throw new Error(step.message)
    match = step.value.state
    cues.push(...step.value.cues)
  }
  return { match, cues }
}

/** Plays points to the given sides, as in "0010", with rolls that have no other effect. */
export function winPoints(match, sides) {
  for (const side of sides) {
    const server = toPlay(match)
    const aim = match.setup.players.length === 4 ? { aim: server } : {}
    const rally =
      sideOf(server) === Number(side)
        ? [
            { serve: 5, roll: 10 },
            { shot: 'straight', roll: 6, ...aim },
          ]
        : [{ serve: 10, roll: 6 }]
    match = play(match, ...rally).match
  }
  return match
}

export const winGames = (match, sides) =>
  winPoints(match, [...sides].map((side) => side.repeat(4)).join(''))

/** A whole match of random legal strokes. */
export function randomMatch(
  setup,
  seed,
  choose = (match, ownDice) => pick(ownDice, offeredStrokes(match)),
) {
  const dice = seededDice(seed, 'dice')
  const ownDice = seededDice(seed, 'choices')
  const entries = []
  const cues = []
  let match = startMatch(setup)
  while (toPlay(match) !== null && entries.length < 20_000) {
    const step = apply(match, choose(match, ownDice), dice).value
    match = step.state
    entries.push(step.entry)
    cues.push(...step.cues)
  }
  return { match, entries, cues }
}
