import type { RunSetup } from '#shared/hero-run/types'
import { count, plural } from '#shared/words'
import { ruleSetOf } from './rule-sets'
import { placesOf, type Run, type SeatState } from './state'

/** What a list needs of a run's score. It is stored, so a field keeps its meaning for good. */
export type RunScore = Pick<RunSetup, 'rules' | 'rank'> & { readonly scores: readonly number[] } & (
    | { readonly round: number }
    | { readonly places: readonly number[] }
    | (Pick<SeatState, 'rounds' | 'status'> & { readonly hero?: string })
  )

export function scoreOf(run: Run): RunScore {
  const { setup, seats, phase, round } = run
  const score = { rules: setup.rules, rank: setup.rank, scores: seats.map(({ score }) => score) }
  if (phase !== 'over') return { ...score, round }
  if (seats.length > 1) return { ...score, places: placesOf(run) }
  const { rounds, status } = seats[0]!
  return { ...score, rounds, status, hero: setup.heroes[0]!.name }
}

export function summary(score: RunScore, first = 0): string {
  if ('status' in score && score.status === 'won' && score.hero)
    return `Won rank ${score.rank} with ${score.hero}: ${count(score.scores[0]!, 'point')}`
  const line = scoreLine(score, first)
  if (!score.rank) return line
  return `${ruleSetOf(score).card.name} rank ${score.rank}: ${line.toLowerCase()}`
}

function scoreLine(score: RunScore, first: number): string {
  const { scores } = score
  if ('round' in score)
    return `Round ${score.round}, ${(first === 0 ? scores : scores.toReversed()).join('-')} points`
  if ('places' in score) {
    // As the names go: the winner need not have the highest score.
    const seats = [...scores.keys()].sort((a, b) => score.places[a]! - score.places[b]!)
    return seats.map((seat) => scores[seat]).join('-')
  }
  const { rounds, status } = score
  if (status === 'won') return `Won with ${scores[0]}`
  return `${scores[0]} in ${rounds} ${plural(rounds, 'round')}${status === 'abandoned' ? ', abandoned' : ''}`
}
