import type { DealtCue, PlayedRound, RunEntry, RunSetup } from '#shared/hero-run/types'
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
    if ('reward' in entry) amendLast({ reward: entry.reward })
    for (const cue of cues) {
      if (cue.type === 'dealt') dealt = cue
      if (cue.type === 'offered') amendLast({ offers: cue.offers })
      if (cue.type === 'round-ended') {
        const { type: _type, ...result } = cue
        const { villain, dice, dropped } = dealt!
        const turn = run.turn!
        const relics = turn.conditions.relics.map(relicCard)
        const played = { ...result, villain, dice, dropped, relics, offers: [], reward: null }
        turns.push({ turn, played })
      }
    }
    run = state
  }
  return turns
}
