import type { OnProgress } from '#shared/progress'
import type { Advice, Considered, Mistake, Review } from '#shared/tennis/coach'
import type { PlayedStroke, Stroke, TennisEntry, TennisSetup } from '#shared/tennis/types'
import { adviseHeld } from './held/advise'
import { lands } from './held/foresee'
import { replay, startMatch, toPlay, type Match } from './match'
import { optionOf } from './option'
import { habitualIn, type KnownHabits } from './reply'
import { otherSide, sideOf } from './score'
import { advise, chanceFrom, winChance } from './solver'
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
  habits: KnownHabits = [],
): Review {
  let match = startMatch(setup)
  let advice = advise(match, (fraction) => onProgress?.(SOLVING * fraction), habits)
  let { exact, chance } = chanceFrom(match, advice, habits)
  const split = { start: chance, skill: [0, 0] as [number, number], luck: 0, retirement: 0 }
  const tallies = setup.players.map(() => ({ strokes: 0, cost: 0, costAtRandom: 0 }))
  const chances: number[] = []
  const mistakes: Mistake[] = []

  for (const [index, entry] of entries.entries()) {
    const step = replay(match, entry)
    if (!step.ok) throw new Error(`Move ${index + 1} cannot be reviewed: ${step.message}`)
    const { state, entry: logged } = step.value
    const next = advise(state, undefined, habits)
    const after = chanceFrom(state, next, habits).chance

    if ('retire' in logged) split.retirement = after - chance
    else {
      const seat = toPlay(match)!
      const { played, better, cost, costAtRandom } = judge(match, logged, advice, habits)
      // A known habit's cost is counted once, on the turn when it could first be foreseen.
      const lost = habitualIn(match, habits).length > 0 ? 0 : cost
      const skill = sideOf(seat) === 0 ? -lost : lost
      const opening = openingIn(state, after, habits)
      split.skill[sideOf(seat)] += skill
      if (opening !== 0) split.skill[otherSide(sideOf(toPlay(state)!))] += opening
      split.luck += after - opening - (chance + skill)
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

/** How much of side 0's `chance` comes of a habit that the player to move could set off. */
function openingIn(match: Match, chance: number, habits: KnownHabits): number {
  const seat = toPlay(match)
  const facesHabit =
    seat !== null && habits.some((habit, other) => habit && sideOf(other) !== sideOf(seat))
  return facesHabit ? chance - winChance(match).chance : 0
}

const considered = (match: Match, stroke: Stroke): Considered =>
  match.held && !lands(optionOf(match, stroke)) ? { ...stroke, miss: true } : stroke

function judge(
  match: Match,
  { roll, draw, ...stroke }: PlayedStroke,
  { moves }: Advice,
  habits: KnownHabits,
) {
  // A file may spend a held die on a stroke that the screen does not offer.
  const chosen = match.held
    ? adviseHeld(match, [{ ...stroke, roll }], habits).moves[0]!
    : moves.find(({ move }) => isSameStroke(move, stroke))!
  const best = moves[0]!
  return {
    played: considered(match, chosen.move),
    better: considered(match, best.move),
    cost: Math.max(0, best.win - chosen.win),
    costAtRandom: moves.reduce((sum, { win }) => sum + (best.win - win), 0) / moves.length,
  }
}
