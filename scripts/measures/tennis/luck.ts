import type { Stroke } from '#shared/tennis/types'
import type { Dice } from '../../../src-main/rules/dice'
import { worthIn } from '../../../src-main/rules/tennis/held/worth'
import { apply, toPlay, type Match } from '../../../src-main/rules/tennis/match'
import { optionOf } from '../../../src-main/rules/tennis/option'
import { paceOf } from '../../../src-main/rules/tennis/roll'
import { D20, rulebookOf } from '../../../src-main/rules/tennis/rule-sets'
import type { Score } from '../../../src-main/rules/tennis/score'
import { stakesGraph } from '../../../src-main/rules/tennis/solver/stakes'
import type { Player } from './play'
import { winsOnceIn } from './tourists'

// Most of a result is the luck of the dice. Each roll's luck averages exactly nothing, so taking it
// out of the results leaves their mean as it was, and needs far fewer matches for the same margin.

/** What one roll did for seat 0, in points: in the point being played, and in the next few. */
interface Luck {
  readonly score: Score
  readonly now: number
  readonly soon: number
}

export interface Trial {
  readonly opening: Match
  readonly won: boolean
  readonly points: readonly number[]
  readonly lucks: readonly Luck[]
}

export interface Rate {
  readonly rate: number
  /** Half of a 95% interval. */
  readonly margin: number
}

const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length

const overMean = (value: (roll: number) => number, roll: number) =>
  value(roll) - mean(D20.map(value))

function luckOfDraw({ setup, score }: Match, seat: number, die: number): Luck {
  const { dice } = worthIn(setup)
  return { score, now: 0, soon: (1 - 2 * seat) * overMean((roll) => dice[roll - 1]!, die) }
}

function luckOfRoll(match: Match, stroke: Stroke, roll: number, wentIn: boolean): Luck {
  const sign = 1 - 2 * toPlay(match)!
  const { powerFrom, damageFrom } = rulebookOf(match.setup)
  const wins = Math.min(0.9, winsOnceIn(paceOf(match.setup, stroke)))
  return {
    score: match.score,
    now: sign * wins * (Number(wentIn) - optionOf(match, stroke).chance),
    soon: sign * overMean((each) => 0.15 * powerFrom(each) - 0.02 * damageFrom(each), roll),
  }
}

/** Plays a singles match to its end through the real rules, noting the luck of every roll. */
export function trial(opening: Match, players: readonly Player[], dice: Dice): Trial {
  const lucks =
    opening.held?.flatMap((hand, seat) => hand.map((die) => luckOfDraw(opening, seat, die))) ?? []
  const points = [0, 0]
  let match = opening
  for (let seat = toPlay(match); seat !== null; seat = toPlay(match)) {
    const stroke = players[seat]!(match)
    const step = apply(match, stroke, dice)
    if (!step.ok) throw new Error(step.message)
    const { state, cues } = step.value
    for (const cue of cues) {
      if (cue.type === 'point') points[cue.side]!++
      if (cue.type !== 'stroke') continue
      lucks.push(
        match.held
          ? luckOfDraw(state, seat, cue.stroke.draw!)
          : luckOfRoll(match, stroke, cue.roll, cue.outcome === 'in'),
      )
    }
    match = state
  }
  return { opening, won: match.score.winner === 0, points, lucks }
}

/** How often seat 0 wins, with as much of the luck taken out as goes with winning. */
export function rateOf(trials: readonly Trial[]): Rate {
  const [won, lost] = [0, 1].map((side) => mean(trials.map(({ points }) => points[side]!)))
  const nodeAt = stakesGraph(trials[0]!.opening.setup, () => won! / (won! + lost!))
  function weighed({ score, now, soon }: Luck): number {
    const { next, value } = nodeAt(score)
    const stake = next.length > 0 ? next[0]!.value.chance - next[1]!.value.chance : 0
    return now * stake + soon * value.soon
  }
  const lucks = trials.map((each) => each.lucks.reduce((sum, luck) => sum + weighed(luck), 0))
  const wins = trials.map((each) => Number(each.won))
  const slope = covariance(wins, lucks) / covariance(lucks, lucks)
  const rest = wins.map((win, nth) => win - slope * lucks[nth]!)
  return { rate: mean(rest), margin: 1.96 * Math.sqrt(covariance(rest, rest) / trials.length) }
}

const covariance = (a: readonly number[], b: readonly number[]) =>
  mean(a.map((value, nth) => value * b[nth]!)) - mean(a) * mean(b)
