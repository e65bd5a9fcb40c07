import type { AwardFigures, AwardId } from '#shared/events/games-night'
import type { EntrantId } from '#shared/events/types'
import type { MatchFacts } from '#shared/tennis/facts'
import type { Side, StrokeCue, TennisSetup } from '#shared/tennis/types'
import { paceOf } from '../../tennis/roll'
import { sideOf } from '../../tennis/score'
import { tipsOf, type Call } from './backing'
import { recordOf, totalsOf, type Settled } from './table'

/** A match that was played here, and so has a log. */
export interface Watched {
  readonly setup: TennisSetup
  /** Who sat in each seat. */
  readonly seats: readonly EntrantId[]
  readonly facts: MatchFacts
  readonly strokes: readonly StrokeCue[]
}

export interface Evening {
  readonly results: readonly Settled[]
  readonly watched: readonly Watched[]
  readonly calls: readonly Call[]
}

/** What someone has done towards an award. It goes to the highest `merit`. */
export interface Claim<Id extends AwardId = AwardId> {
  readonly entrants: readonly EntrantId[]
  readonly merit: number
  readonly figures: AwardFigures[Id]
}

const FAIR_ROLL = 10.5
/** An average of fewer rolls or strokes says nothing. */
const ENOUGH = 10
/** Any deficit in sets outweighs one in games, and that one in points. */
const UNIT_WORTH = { points: 1, games: 100, sets: 10_000 }

const mean = (values: readonly number[]) =>
  values.reduce((sum, one) => sum + one, 0) / values.length
const sideIn = ({ seats }: Watched, side: Side) => seats.filter((_, seat) => sideOf(seat) === side)
const isShot = ({ stroke }: StrokeCue) => 'shot' in stroke
const isIn = ({ outcome }: StrokeCue) => outcome === 'in'

/** Everything that each person rolled and hit. `unanswered` are the strokes that won a point. */
function playOf({ watched }: Evening) {
  const seats = watched.flatMap(({ setup, seats, facts, strokes }) =>
    seats.map((entrant, seat) => ({
      entrant,
      rolls: facts.seats[seat]!.rolls,
      strokes: facts.seats[seat]!.strokes,
      paces: facts.seats[seat]!.strokes.filter(isShot).map(({ stroke }) => paceOf(setup, stroke)),
      unanswered: strokes.filter((one, index) => {
        const reply = strokes[index + 1]
        return one.seat === seat && isIn(one) && reply && !isIn(reply)
      }),
    })),
  )
  return [...Map.groupBy(seats, ({ entrant }) => entrant)].map(([entrant, own]) => ({
    entrants: [entrant],
    rolls: own.flatMap(({ rolls }) => rolls),
    strokes: own.flatMap(({ strokes }) => strokes),
    paces: own.flatMap(({ paces }) => paces),
    unanswered: own.flatMap(({ unanswered }) => unanswered),
  }))
}

type Play = ReturnType<typeof playOf>[number]

/** An award for the most of something, with the least that earns it. */
const most =
  <Name extends string>(name: Name, least: number, figure: (play: Play) => number) =>
  (evening: Evening) =>
    playOf(evening).flatMap((play) => {
      const merit = figure(play)
      const figures = { [name]: merit } as Record<Name, number>
      return merit >= least ? { entrants: play.entrants, merit, figures } : []
    })

const luck = (direction: 1 | -1) => (evening: Evening) =>
  playOf(evening).flatMap(({ entrants, rolls }) => {
    const figures = { average: mean(rolls), rolls: rolls.length }
    const merit = direction * (figures.average - FAIR_ROLL)
    return rolls.length >= ENOUGH && merit > 0 ? { entrants, merit, figures } : []
  })

/** Where everyone did the same, nobody stands out. */
const aboveTheLeast = <T extends { merit: number }>(claims: readonly T[]) =>
  claims.filter(({ merit }) => claims.some((other) => other.merit < merit))

const recordsOf = ({ results }: Evening) =>
  [...new Set(results.flatMap(({ sides }) => sides.flat()))].map((entrant) => ({
    entrant,
    record: recordOf(results, entrant),
  }))

/** In the order that they are given. Each lists everyone who has done enough to earn it. */
export const CLAIMS: { readonly [Id in AwardId]: (evening: Evening) => Claim<Id>[] } = {
  luckiest: luck(1),
  unluckiest: luck(-1),
  tipster: ({ calls }) =>
    [...new Set(calls.map(({ entrant }) => entrant))].flatMap((entrant) => {
      const figures = tipsOf(calls, entrant)
      const merit = figures.right - figures.wrong
      return merit > 0 ? { entrants: [entrant], merit, figures } : []
    }),
  smasher: most('rackets', 1, ({ strokes }) => strokes.filter((s) => s.outcome === 'broke').length),
  rally: ({ watched }) =>
    watched.flatMap((match) => {
      const { shots = 0, wonBy = 0 } = match.facts.longestRally ?? {}
      return shots >= 4 ? { entrants: sideIn(match, wonBy), merit: shots, figures: { shots } } : []
    }),
  comeback: ({ watched }) =>
    watched.flatMap((match) => {
      const { comeback: figures, winner } = match.facts
      if (!figures) return []
      const merit = UNIT_WORTH[figures.unit] * (figures.score[1] - figures.score[0])
      return merit >= 2 ? { entrants: sideIn(match, winner), merit, figures } : []
    }),
  partnership: (evening) =>
    recordsOf(evening).flatMap(({ entrant, record }) => {
      const byPartner = Map.groupBy(record, ({ own }) => own.find((one) => one > entrant))
      return [...byPartner].flatMap(([partner, together]) => {
        const figures = totalsOf(together)
        const lead = 2 * figures.won - figures.played
        if (partner === undefined || lead <= 0) return []
        return { entrants: [entrant, partner], merit: 10_000 * lead + figures.margin, figures }
      })
    }),
  boldest: (evening) =>
    aboveTheLeast(
      playOf(evening).flatMap(({ entrants, paces }) => {
        const figures = { average: mean(paces), shots: paces.length }
        return paces.length >= ENOUGH ? { entrants, merit: figures.average, figures } : []
      }),
    ),
  streak: (evening) =>
    recordsOf(evening).flatMap(({ entrant, record }) => {
      let run = 0
      const wins = Math.max(...record.map(({ won }) => (run = won ? run + 1 : 0)))
      return wins >= 3 ? { entrants: [entrant], merit: wins, figures: { wins } } : []
    }),
  escape: ({ watched }) =>
    watched.flatMap((match) => {
      const { matchPointsSaved, winner, retired } = match.facts
      const saved = retired ? 0 : matchPointsSaved[winner]
      return saved > 0 ? { entrants: sideIn(match, winner), merit: saved, figures: { saved } } : []
    }),
  steadiest: (evening) =>
    aboveTheLeast(
      playOf(evening).flatMap(({ entrants, strokes }) => {
        const figures = { landed: strokes.filter(isIn).length, strokes: strokes.length }
        const merit = figures.landed / figures.strokes
        return strokes.length >= ENOUGH ? { entrants, merit, figures } : []
      }),
    ),
  aces: most('serves', 2, ({ unanswered }) => unanswered.filter((one) => !isShot(one)).length),
  finisher: most('shots', 2, ({ unanswered }) => unanswered.filter(isShot).length),
  twenties: most('rolls', 2, ({ rolls }) => rolls.filter((roll) => roll === 20).length),
  longShot: most('needed', 14, ({ strokes }) =>
    Math.max(...strokes.filter(isIn).map(({ needs }) => needs)),
  ),
  wall: most('returns', 5, ({ strokes }) => strokes.filter(isShot).filter(isIn).length),
  ones: most('rolls', 2, ({ rolls }) => rolls.filter((roll) => roll === 1).length),
}
