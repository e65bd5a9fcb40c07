import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'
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
