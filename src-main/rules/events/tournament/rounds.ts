import type { RoundName } from '#shared/events/tournament'

export const GRAND_FINAL: RoundName = { key: 'grand-final', name: 'Grand final', section: 'final' }
export const RESET: RoundName = { key: 'reset', name: 'Grand final reset', section: 'final' }

const LAST_ROUNDS: Partial<Record<number, string>> = {
  2: 'Final',
  4: 'Semi-finals',
  8: 'Quarter-finals',
}

/** The round of a knockout that has `places` places, byes among them. */
export function knockoutRound(places: number): RoundName {
  const name = LAST_ROUNDS[places] ?? `Round of ${places}`
  return { key: `last-${places}`, name, section: 'winners' }
}

export function winnersRound(places: number): RoundName {
  const round = knockoutRound(places)
  return { ...round, name: `Winners' ${round.name.toLowerCase()}` }
}

/** Keyed by its distance from the end, so that adding entrants at set-up moves no format. */
export function losersRound(number: number, of: number): RoundName {
  const stage = ['final', 'semi-final'][of - number] ?? `round ${number}`
  return { key: `losers-${of - number}`, name: `Losers' ${stage}`, section: 'losers' }
}

export function tableRound(number: number): RoundName {
  return { key: `round-${number}`, name: `Round ${number}`, section: 'rounds' }
}
