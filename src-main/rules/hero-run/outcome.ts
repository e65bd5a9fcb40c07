import type { Draws, RunEntry, RunCue } from '#shared/hero-run/types'
import type { Outcome, SeatOutcome } from '../outcome'
import { SIDES } from './scoring'
import { placesOf, type Run } from './state'

type Finds = NonNullable<SeatOutcome['run']>['finds']

export function outcome(run: Run, cues: readonly RunCue[], entries: readonly RunEntry[]): Outcome {
  const places = placesOf(run)
  // The log has every roll, where the cues have only the dice that storage had room for.
  const rolls = entries.flatMap(({ deal }: Draws) =>
    deal ? [Object.values(deal.rolls).flat()] : [],
  )
  const dealtTo = cues.flatMap((cue) => (cue.type === 'dealt' ? cue.seat : []))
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
      finds: findsIn(cues.filter((cue) => 'seat' in cue && cue.seat === seat)),
    },
  }))
}

function findsIn(cues: readonly RunCue[]): Finds {
  const survived = (round: number) =>
    cues.some((cue) => cue.type === 'round-ended' && cue.round === round && cue.health > 0)
  const taken = cues.flatMap((cue) => (cue.type === 'rewarded' && cue.offer.relic?.id) || [])
  const offered = cues.flatMap((cue) =>
    cue.type === 'offered' ? cue.offers.flatMap(({ relic }) => relic?.id ?? []) : [],
  )
  const bosses = cues.flatMap((cue): Finds =>
    cue.type === 'dealt' && cue.villain.grade === 'boss'
      ? [{ kind: 'boss', id: cue.villain.id, got: survived(cue.round) }]
      : [],
  )
  const relics = [...new Set(offered)].map(
    (id) => ({ kind: 'relic', id, got: taken.includes(id) }) as const,
  )
  return [...bosses, ...relics]
}
