import type { DealtEvent, PlayedRound, RunEntry, RunSetup } from '#shared/hero-run/types'
import { replay, startRun } from './run'
import { villainCard } from './villains'

/** Every round that was ended, in the order of play. The log must be one that replays. */
export function roundsOf(setup: RunSetup, entries: readonly RunEntry[]): PlayedRound[] {
  const rounds: PlayedRound[] = []
  const amendLast = (change: Partial<PlayedRound>) => rounds.push({ ...rounds.pop()!, ...change })
  let run = startRun(setup)
  let dealt: DealtEvent | undefined

  for (const entry of entries) {
    const step = replay(run, entry)
    if (!step.ok) throw new Error(step.message)
    run = step.value.state
    if ('reward' in entry) amendLast({ reward: entry.reward })
    for (const event of step.value.events) {
      if (event.type === 'dealt') dealt = event
      if (event.type === 'offered') amendLast({ offers: event.offers })
      if (event.type === 'round-ended') {
        const { type: _type, ...result } = event
        const { villain, dice, dropped } = dealt!
        const card = villainCard(villain)
        rounds.push({ ...result, villain: card, dice, dropped, offers: [], reward: null })
      }
    }
  }
  return rounds
}
