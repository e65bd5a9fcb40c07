import type { Format, RuleSet, Side, Stroke, TennisSetup } from '#shared/tennis/types'
import type { Dice } from '../../../src-main/rules/dice'
import { dealHands } from '../../../src-main/rules/tennis/held/hands'
import { apply, toPlay, type Match } from '../../../src-main/rules/tennis/match'

export type Player = (match: Match) => Stroke

export function setupOf(rules: RuleSet, format: Format, seats = 2): TennisSetup {
  return { rules, format, players: ['Ann', 'Bo', 'Cy', 'Di'].slice(0, seats) }
}

/** The same match with held dice. */
export const dealt = (setup: TennisSetup, dice: Dice): TennisSetup => ({
  ...setup,
  held: dealHands(setup.players.length, dice),
})

/** Plays a match to its end through the real rules. One player may take every seat. */
export function playOut(from: Match, players: readonly Player[], dice: Dice): Side {
  let match = from
  while (match.score.winner === null) {
    const step = apply(match, players[toPlay(match)! % players.length]!(match), dice)
    if (!step.ok) throw new Error(step.message)
    match = step.value.state
  }
  return match.score.winner
}

/** The same match, with every player holding anything from no power to `most`. */
export function withHoards(match: Match, most: number, dice: Dice): Match {
  return { ...match, power: match.power.map(() => dice.roll(most + 1) - 1) }
}
