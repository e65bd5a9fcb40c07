import type { Margin, MatchFacts, MatchStory } from '#shared/tennis/facts'
import { hasSets, type Pair, type Side, type TennisCue } from '#shared/tennis/types'
import { longestRun } from '../longest-run'
import { rollsOf } from './held/hands'
import type { Match } from './match'
import { pointsOf, type Point } from './points'
import { otherSide, setsWon, type Score } from './score'

const bySide = (figure: (side: Side) => number): Pair => [figure(0), figure(1)]
const lead = ({ score }: Margin) => score[0] - score[1]

/** Reads a finished match. It makes no search, so it is quick enough for the last move. */
export function factsOf(match: Match, cues: readonly TennisCue[]): MatchFacts {
  const { setup } = match
  const winner = match.score.winner!
  const points = pointsOf(setup, cues)
  const rallies = points.map(({ rally }) => rally)
  const wonBy = (side: Side) => points.filter(({ rally }) => rally.wonBy === side)
  const strokes = cues.filter((cue) => cue.type === 'stroke')
  // Whoever is handed a match has come back from nothing.
  const deficits = match.retired === null ? deficitsIn(match, points) : []
  const inGames = deficits.find(({ unit }) => unit === 'games')
  return {
    winner,
    retired: match.retired !== null,
    points: bySide((side) => wonBy(side).length),
    pointWinners: rallies.map(({ wonBy }) => wonBy),
    longestRally: rallies.toSorted((a, b) => b.shots - a.shots)[0] ?? null,
    lastRally: rallies.at(-1) ?? null,
    comeback: deficits[0] ?? null,
    gamesDown: inGames ? -lead(inGames) : 0,
    turningPoint: match.retired === null ? turningPointIn(match, points) : null,
    matchPointsSaved: bySide((side) => wonBy(side).filter(({ savedMatch }) => savedMatch).length),
    longestRun: bySide((side) => longestRun(rallies, ({ wonBy }) => wonBy === side)),
    seats: setup.players.map((_, seat) => {
      const own = strokes.filter((stroke) => stroke.seat === seat)
      return {
        rolls: rollsOf(setup, cues, seat),
        strokes: own,
        racketsBroken: own.filter(({ outcome }) => outcome === 'broke').length,
      }
    }),
  }
}

/** A score as the match's winners would tell it. */
function marginIn(unit: Margin['unit'], score: Score, { score: { winner } }: Match): Margin {
  const of = (side: Side) => (unit === 'sets' ? setsWon(score.sets, side) : score[unit][side])
  return { unit, score: [of(winner!), of(otherSide(winner!))] }
}

/** The winners' worst deficit in each unit that the format has, the largest unit first. */
function deficitsIn(match: Match, points: readonly Point[]): Margin[] {
  const worst = (unit: Margin['unit'], among: readonly Point[]) =>
    among
      .map(({ before }) => marginIn(unit, before, match))
      .filter((margin) => lead(margin) < 0)
      // Of equal deficits, the later is the nearer to defeat.
      .reverse()
      .sort((a, b) => lead(a) - lead(b))
      .slice(0, 1)
  if (!hasSets(match.setup.format)) return worst('points', points)
  const { sets, winner } = match.score
  const inSetsWon = points.filter(({ before }) => setsWon([sets[before.sets.length]!], winner!))
  return [...worst('sets', points), ...worst('games', inSetsWon)]
}

function turningPointIn(match: Match, points: readonly Point[]): MatchFacts['turningPoint'] {
  const unit = hasSets(match.setup.format) ? 'games' : 'points'
  const isAhead = (score: Score) =>
    (lead(marginIn('sets', score, match)) || lead(marginIn(unit, score, match))) > 0
  const { rally, before } = points.findLast(({ before }) => !isAhead(before))!
  const margin = marginIn(unit, before, match)
  const set = before.sets.length + 1
  return set === 1 && margin.score[1] === 0 ? null : { ...margin, rally, set }
}

/** What an end card tells: the facts, without the list of every stroke. */
export function storyOf(match: Match, cues: readonly TennisCue[]): MatchStory {
  const { seats, ...story } = factsOf(match, cues)
  return story
}
