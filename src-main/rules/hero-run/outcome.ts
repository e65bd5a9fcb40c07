import type { RelicCard } from '#shared/hero-run/effects'
import type { Draws, Hero, RunEntry, RunCue } from '#shared/hero-run/types'
import type { Outcome, SeatOutcome } from '../outcome'
import { SIDES } from './scoring'
import { placesOf, type Run } from './state'

type Finds = NonNullable<SeatOutcome['run']>['finds']

export function outcome(run: Run, cues: readonly RunCue[], entries: readonly RunEntry[]): Outcome {
  const places = placesOf(run)
  // The log has every roll, where the cues have only the dice that storage had room for.
  const rolls = entries.flatMap(({ deal, rolls }: Draws) =>
    deal ? [Object.values(deal.rolls).flat()] : rolls ? [rolls] : [],
  )
  const dealtTo = cues.flatMap((cue) =>
    cue.type === 'dealt' || cue.type === 'wagered' ? cue.seat : [],
  )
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
      edition: run.rules.card.edition,
      won: status === 'won',
      finds: findsIn(
        cues.filter((cue) => 'seat' in cue && cue.seat === seat),
        run.setup.heroes[seat]!,
      ),
    },
  }))
}

function findsIn(cues: readonly RunCue[], { power }: Hero): Finds {
  const survived = (round: number) =>
    cues.some((cue) => cue.type === 'round-ended' && cue.round === round && cue.health > 0)
  const relics = (got: boolean, offers: readonly { readonly relic: RelicCard | null }[]): Finds =>
    offers.flatMap(({ relic }) => (relic ? { kind: 'relic', id: relic.id, got } : []))

  const finds = cues.flatMap((cue): Finds => {
    if (cue.type === 'offered') return relics(false, cue.offers)
    if (cue.type === 'rewarded') return relics(true, [cue.offer])
    if (cue.type === 'chose') return relics(true, [cue.choice])
    if (cue.type === 'stopped') {
      const { kind, id, choices } = cue.stop
      return [...(kind === 'encounter' ? [{ kind, id, got: true }] : []), ...relics(false, choices)]
    }
    if (cue.type !== 'dealt' || !power) return []
    const { id, grade, later } = cue.villain
    // A boss with an attack to come is not beaten yet.
    return [{ kind: grade === 'boss' ? 'boss' : 'villain', id, got: !later && survived(cue.round) }]
  })
  const once = [...Map.groupBy(finds, ({ kind, id }) => `${kind} ${id}`).values()].map(
    (same) => same.find(({ got }) => got) ?? same[0]!,
  )
  return power ? [...once, { kind: 'power', id: power.id, got: true }] : once
}
