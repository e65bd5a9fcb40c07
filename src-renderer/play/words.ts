import type { GameInfo } from '#shared/games'
import { sideName } from '#shared/tennis/words'

/** Where leaving a game leads. */
export const wayOut = ({ event }: GameInfo) =>
  event ? { to: `/events/${event.id}`, name: 'Back to the event' } : { to: '/', name: 'Home' }

/** Who played, and once it is over who won: "Ann & Cy beat Bo & Di". */
export function headline({ kind, seats, over }: GameInfo): string {
  const names = seats.map(({ name }) => name)
  if (kind === 'tennis') {
    const first = seats[1]!.place === 1 ? 1 : 0
    return `${sideName(names, first)} ${over ? 'beat' : 'v'} ${sideName(names, first === 0 ? 1 : 0)}`
  }
  const winners = seats.filter(({ place }) => place === 1)
  const rest = seats
    .filter(({ place }) => place !== 1)
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
  const list = (some: typeof seats) => some.map(({ name }) => name).join(', ')
  if (seats.length === 1 || !over) return names.join(' v ')
  return rest.length === 0 ? `${list(winners)} tied` : `${list(winners)} beat ${list(rest)}`
}

export function badgesOf(game: GameInfo): string[] {
  const badges = [
    game.voided && 'Void',
    game.event?.name,
    game.daily && 'Daily',
    game.rated && 'Rated',
    game.dice === 'real' && 'Real dice',
    game.assisted && 'Assisted',
    game.chosenSeed && 'Chosen seed',
    game.imported && 'Imported',
  ]
  return badges.filter((badge) => typeof badge === 'string')
}
