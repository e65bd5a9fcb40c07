import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'
import { namesInSeats, sitterCalled } from '#shared/seat-names'
import { hostOf } from '#shared/tennis/tour'
import type { StoredGame } from '../../store/games/games'
import { readSettings, writeSettings } from '../../store/settings'
import type { Store } from '../../store/store'

/** Changes who set-up offers, where an old name would make a new player of that name. */
export function replaceInSetUp(store: Store, name: string, next: Sitter): void {
  const replace = (who: Sitter) =>
    who.kind === 'player' && nameKey(who.name) === nameKey(name) ? next : who
  const { lastTennis, lastRun, lastTour } = readSettings(store)
  writeSettings(store, {
    lastTennis: lastTennis && { ...lastTennis, seats: lastTennis.seats.map(replace) },
    lastRun: lastRun && {
      ...lastRun,
      seats: lastRun.seats.map((seat) => ({ ...seat, who: replace(seat.who) })),
    },
    lastTour: lastTour && {
      ...lastTour,
      players: lastTour.players.map((player) => {
        const who = replace({ kind: 'player', name: player.name })
        return { ...player, name: who.kind === 'player' ? who.name : '' }
      }),
    },
  })
}

/** Names that were put right in a game are offered as they now are, by the set-up that began it. */
export function nameInSetUp(
  store: Store,
  game: StoredGame,
  moves: readonly { from: string; to: string | null }[],
): void {
  if (game.typed || game.imported || game.daily) return
  const movedTo = new Map(moves.map(({ from, to }) => [nameKey(from), to]))
  function named(sitters: readonly Sitter[]): Sitter[] {
    const names = namesInSeats(sitters)
    return sitters.map((who, seat) => {
      const name = who.kind !== 'computer' && movedTo.get(nameKey(names[seat]!))
      const isFree = name && !names.some((each) => nameKey(each) === nameKey(name))
      return isFree ? sitterCalled(name) : who
    })
  }
  const { lastTennis, lastRun, lastTour } = readSettings(store)
  if (game.kind === 'hero-run') {
    if (!lastRun) return
    const sitters = named(lastRun.seats.map(({ who }) => who))
    const seats = lastRun.seats.map((seat, nth) => ({ ...seat, who: sitters[nth]! }))
    writeSettings(store, { lastRun: { ...lastRun, seats } })
  } else if (hostOf(game.seats)) {
    if (!lastTour) return
    const sitters = named(lastTour.players.map(({ name }) => sitterCalled(name)))
    const players = lastTour.players.map((player, nth) => {
      const who = sitters[nth]!
      return who.kind === 'player' ? { ...player, name: who.name } : player
    })
    writeSettings(store, { lastTour: { ...lastTour, players } })
  } else if (lastTennis) {
    const seats = named(lastTennis.seats)
    // With a guest it could not be rated, which was nobody's choice.
    const rated = lastTennis.seats.some(({ kind }) => kind === 'guest')
      ? lastTennis.dice === 'app' && seats.every(({ kind }) => kind === 'player')
      : lastTennis.rated
    writeSettings(store, { lastTennis: { ...lastTennis, seats, rated } })
  }
}
