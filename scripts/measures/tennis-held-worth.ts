import { must } from '#shared/result'
import { RULE_SETS, type RuleSet } from '#shared/tennis/types'
import { seededDice } from '../../src-main/rules/dice'
import { reachIn } from '../../src-main/rules/tennis/held/reach'
import { searchFrom } from '../../src-main/rules/tennis/held/search'
import { powerInHand, worthIn, type Worth } from '../../src-main/rules/tennis/held/worth'
import { apply, startMatch, toPlay, type Match } from '../../src-main/rules/tennis/match'
import { paceFaced } from '../../src-main/rules/tennis/roll'
import { D20 } from '../../src-main/rules/tennis/rule-sets'
import { offeredStrokes } from '../../src-main/rules/tennis/strokes'
import { dealt, setupOf } from './tennis/play'
import { sampleSize } from './tennis/report'

// Plays singles for points, blind to the score, and after each search nudges the worths towards
// what the search found. It prints the constants of held/worth.ts.
const STROKES = sampleSize(300_000)
/** Paces are scaled to be about the size of the other features. */
const PACE_UNIT = 8

/** What the player to move has more of than the other, in the order of `worthOf`. */
function featuresOf(match: Match): number[] {
  const own = toPlay(match)!
  const lead = (of: (seat: number) => number) => of(own) - of(1 - own)
  return [
    ...D20.map((face) => lead((seat) => match.held![seat]!.filter((die) => die === face).length)),
    lead((seat) => powerInHand(match.power[seat]!)),
    lead((seat) => match.damage[seat]!),
    match.ball ? 0 : 1,
    match.ball ? -1 : 0,
    -paceFaced(match.setup, match.ball) / PACE_UNIT,
  ]
}

function worthOf(weights: readonly number[]): Worth {
  const [power, damage, serve, landed, pace] = weights.slice(20) as [
    number,
    number,
    number,
    number,
    number,
  ]
  const mean = weights.slice(0, 20).reduce((sum, weight) => sum + weight) / 20
  const dice = weights.slice(0, 20).map((weight) => weight - mean)
  return { dice, power, damage, serve, landed, pace: pace / PACE_UNIT }
}

function fit(rules: RuleSet): Worth {
  const dice = seededDice('worth', rules)
  let match = startMatch(dealt(setupOf(rules, 'game'), dice))
  const reach = reachIn(match.setup)
  const { dice: faces, power, damage, serve, landed, pace } = worthIn(match.setup)
  const weights = [...faces, power, damage, serve, landed, pace * PACE_UNIT]

  for (let nth = 0; nth < STROKES; nth++) {
    const worth = worthOf(weights)
    // Either player is as likely to serve the next point.
    const search = searchFrom(match, reach, worth, (winner, edge) => 0.5 - winner + edge)
    const sign = toPlay(match) === 0 ? 1 : -1
    const [best] = offeredStrokes(match)
      .map((stroke) => ({ stroke, value: sign * search(stroke) }))
      .sort((a, b) => b.value - a.value)
    const features = featuresOf(match)
    const error = features.reduce((left, each, at) => left - each * weights[at]!, best!.value)
    const rate = 0.004 * (1 - nth / STROKES) ** 2
    features.forEach((each, at) => (weights[at]! += rate * error * each))

    const next = must(apply(match, best!.stroke, dice)).state
    match = next.ball ? next : { ...next, score: startMatch(next.setup, dice.roll(2) - 1).score }
  }
  return worthOf(weights)
}

const rounded = (_: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value

for (const rules of RULE_SETS) console.log(rules, JSON.stringify(fit(rules), rounded))
