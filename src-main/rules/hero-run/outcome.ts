import type { Draws, RunEntry, RunEvent } from '#shared/hero-run/types'
import { plural } from '#shared/words'
import type { Outcome, SeatOutcome } from '../outcome'
import { SIDES } from './scoring'
import { placesOf, type Run } from './state'

type Finds = NonNullable<SeatOutcome['run']>['finds']

export function summary(run: Run): string {
  const { rank } = run.setup
  return rank
    ? `${run.rules.card.name} rank ${rank}: ${scoreLine(run).toLowerCase()}`
    : scoreLine(run)
}

function scoreLine({ seats, phase, round }: Run): string {
  const scores = seats.map(({ score }) => score)
  if (phase !== 'over') return `Round ${round}, ${scores.join('-')} points`
  if (seats.length > 1) return scores.toSorted((a, b) => b - a).join('-')
  const { score, rounds, status } = seats[0]!
  if (status === 'won') return `Won with ${score}`
  return `${score} in ${rounds} ${plural(rounds, 'round')}${status === 'abandoned' ? ', abandoned' : ''}`
}

export function outcome(
  run: Run,
  events: readonly RunEvent[],
  entries: readonly RunEntry[],
): Outcome {
  const places = placesOf(run)
  // The log has every roll, where the events have only the dice that storage had room for.
  const rolls = entries.flatMap(({ deal }: Draws) =>
    deal ? [Object.values(deal.rolls).flat()] : [],
  )
  const dealtTo = events.flatMap((event) => (event.type === 'dealt' ? event.seat : []))
  return run.seats.map(({ status, score, rounds }, seat) => ({
    place: places[seat]!,
    gaveUp: status === 'abandoned',
    die: SIDES,
    rolls: rolls.filter((_, deal) => dealtTo[deal] === seat).flat(),
    run: {
      hero: run.setup.heroes[seat]!.id,
      score,
      rounds,
      rank: run.setup.rank ?? 0,
      won: status === 'won',
      finds: findsIn(events.filter((event) => 'seat' in event && event.seat === seat)),
    },
  }))
}

function findsIn(events: readonly RunEvent[]): Finds {
  const survived = (round: number) =>
    events.some(
      (event) => event.type === 'round-ended' && event.round === round && event.health > 0,
    )
  const taken = events.flatMap(
    (event) => (event.type === 'rewarded' && event.offer.relic?.id) || [],
  )
  const offered = events.flatMap((event) =>
    event.type === 'offered' ? event.offers.flatMap(({ relic }) => relic?.id ?? []) : [],
  )
  const bosses = events.flatMap((event): Finds =>
    event.type === 'dealt' && event.villain.grade === 'boss'
      ? [{ kind: 'boss', id: event.villain.id, got: survived(event.round) }]
      : [],
  )
  const relics = [...new Set(offered)].map(
    (id) => ({ kind: 'relic', id, got: taken.includes(id) }) as const,
  )
  return [...bosses, ...relics]
}
