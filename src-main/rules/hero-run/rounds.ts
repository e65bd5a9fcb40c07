import type {
  DealtCue,
  PlayedRound,
  PlayedStop,
  RunCue,
  RunEntry,
  RunSetup,
} from '#shared/hero-run/types'
import { must } from '#shared/result'
import { relicCard } from './effects/cards'
import { replay, startRun } from './run'
import type { Turn } from './turn'

/** Every round that was ended, in the order of play. The log must be one that replays. */
export const roundsOf = (setup: RunSetup, entries: readonly RunEntry[]): PlayedRound[] =>
  turnsOf(setup, entries).map(({ played }) => played)

/** The same, each with the turn that it was. */
export function turnsOf(setup: RunSetup, entries: readonly RunEntry[]) {
  const turns: { readonly turn: Turn; played: PlayedRound }[] = []
  const amendLast = (change: Partial<PlayedRound>) => Object.assign(turns.at(-1)!.played, change)
  let run = startRun(setup)
  let dealt: DealtCue | undefined

  for (const entry of entries) {
    const { state, cues } = must(replay(run, entry))
    if ('reward' in entry && !run.visit) amendLast({ reward: entry.reward })
    for (const cue of cues) {
      if (cue.type === 'dealt') dealt = cue
      if (cue.type === 'rested') amendLast({ rest: cue.heal })
      if (cue.type === 'offered') amendLast({ offers: cue.offers })
      if (cue.type === 'stopped' || cue.type === 'chose' || cue.type === 'wagered') {
        const { played } = turns.findLast(({ played }) => played.seat === cue.seat)!
        Object.assign(played, { stops: stopsAfter(played.stops, cue, run.visit !== null) })
      }
      if (cue.type === 'round-ended') {
        const { type: _type, ...result } = cue
        const { villain, dice, dropped } = dealt!
        const turn = run.turn!
        const relics = turn.conditions.relics.map((relic) => relicCard(run.rules.book, relic))
        const played = {
          ...result,
          villain,
          dice,
          dropped,
          relics,
          rest: 0,
          offers: [],
          reward: null,
          stops: [],
        }
        turns.push({ turn, played })
      }
    }
    run = state
  }
  return turns
}

/** A prize that is drawn again, while its stop is still `open`, takes the place of the first. */
function stopsAfter(
  stops: readonly PlayedStop[],
  cue: Extract<RunCue, { type: 'stopped' | 'chose' | 'wagered' }>,
  open: boolean,
): PlayedStop[] {
  const last = stops.at(-1)!
  if (cue.type === 'chose') return stops.with(-1, { ...last, taken: [...last.taken, cue.choice] })
  if (cue.type === 'wagered') {
    const { dice, won, text } = cue
    return stops.with(-1, { ...last, outcome: { dice, won, text } })
  }
  return open ? stops.with(-1, { ...last, ...cue.stop }) : [...stops, { ...cue.stop, taken: [] }]
}
