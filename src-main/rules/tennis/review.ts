import type { OnProgress } from '#shared/progress'
import type { Advice, Considered, Mistake, Review } from '#shared/tennis/coach'
import type { PlayedStroke, Stroke, TennisEntry, TennisSetup } from '#shared/tennis/types'
import { adviseHeld } from './held/advise'
import { lands } from './held/foresee'
import { replay, startMatch, toPlay, type Match } from './match'
import { optionOf } from './option'
import { sideOf } from './score'
import { advise, chanceFrom } from './solver'
import { isSameStroke } from './strokes'

const MISTAKES_LISTED = 10
/** A choice that costs less than this is a tie with the best, as far as the solver can tell. */
const NEGLIGIBLE = 1e-5
/** The share of the progress bar for solving tables, which takes far longer than reading them. */
const SOLVING = 0.9

/** Judges every choice in a log, which must be legal but need not be finished. */
export function review(
  setup: TennisSetup,
  entries: readonly TennisEntry[],
  onProgress?: OnProgress,
): Review {
  let match = startMatch(setup)
  let advice = advise(match, (fraction) => onProgress?.(SOLVING * fraction))
  let { exact, chance } = chanceFrom(match, advice)
  const split = { start: chance, skill: [0, 0] as [number, number], luck: 0, retirement: 0 }
  const tallies = setup.players.map(() => ({ strokes: 0, cost: 0, costAtRandom: 0 }))
  const chances: number[] = []
  const mistakes: Mistake[] = []

  for (const [index, entry] of entries.entries()) {
    const step = replay(match, entry)
    if (!step.ok) throw new Error(`Move ${index + 1} cannot be reviewed: ${step.message}`)
    const { state, entry: logged } = step.value
    const next = advise(state)
    const after = chanceFrom(state, next).chance

    if ('retire' in logged) split.retirement = after - chance
    else {
      const seat = toPlay(match)!
      const { played, better, cost, costAtRandom } = judge(match, logged, advice)
      const skill = sideOf(seat) === 0 ? -cost : cost
      split.skill[sideOf(seat)] += skill
      split.luck += after - (chance + skill)
      const tally = tallies[seat]!
      tally.strokes++
      tally.cost += cost
      tally.costAtRandom += costAtRandom
      if (cost > NEGLIGIBLE) mistakes.push({ entry: index, seat, played, better, cost })
    }

    match = state
    advice = next
    chance = after
    exact &&= next.exact
    chances.push(after)
    onProgress?.(SOLVING + ((1 - SOLVING) * (index + 1)) / entries.length)
  }

  mistakes.sort((a, b) => b.cost - a.cost)
  return {
    exact,
    chances,
    mistakes: mistakes.slice(0, MISTAKES_LISTED),
    mistakesBySeat: setup.players.map((_, own) =>
      mistakes.filter(({ seat }) => seat === own).slice(0, MISTAKES_LISTED),
    ),
    accuracy: tallies.map(({ strokes, cost, costAtRandom }) => {
      if (strokes === 0) return null
      return cost === 0 ? 1 : Math.max(0, 1 - cost / costAtRandom)
    }),
    split: { ...split, outcome: chance },
  }
}

const considered = (match: Match, stroke: Stroke): Considered =>
  match.held && !lands(optionOf(match, stroke)) ? { ...stroke, miss: true } : stroke

function judge(match: Match, { roll, draw, ...stroke }: PlayedStroke, { moves }: Advice) {
  // A file may spend a held die on a stroke that the screen does not offer.
  const chosen = match.held
    ? adviseHeld(match, [{ ...stroke, roll }]).moves[0]!
    : moves.find(({ move }) => isSameStroke(move, stroke))!
  const best = moves[0]!
  return {
    played: considered(match, chosen.move),
    better: considered(match, best.move),
    cost: Math.max(0, best.win - chosen.win),
    costAtRandom: moves.reduce((sum, { win }) => sum + (best.win - win), 0) / moves.length,
  }
}
