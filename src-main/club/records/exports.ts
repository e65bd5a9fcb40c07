import type { Exported } from '#shared/files'
import { versionFor } from '../../files/versions'
import { draftRecords, writeDraft } from '../../files/write'
import { gameById, logOf, mustHaveLog, setupOf } from '../play/loaded-games'
import { isSealed, shownSeed } from '../play/daily-seal'
import type { StoredGame } from '../../store/games/games'
import { allGameIds } from '../../store/games/history'
import type { Store } from '../../store/store'
import { countTypedGames } from '../../store/games/typed-games'

const dated = (time: number | null) => (time === null ? undefined : new Date(time).toISOString())

/** A game as a file holds it: never with its generator, nor a seed that could be scouted. */
function recordOf(store: Store, game: StoredGame, now: number) {
  mustHaveLog(game)
  return {
    version: versionFor(game.kind, game.setup),
    game: game.kind,
    id: game.fileId,
    startedAt: dated(game.startedAt),
    endedAt: dated(game.endedAt),
    dice: game.dice,
    seats: game.seats.map(({ playerId, level, rival }) =>
      level ? { kind: 'computer', level, rival } : { kind: playerId === null ? 'guest' : 'player' },
    ),
    rated: game.rated,
    assisted: game.assisted,
    voided: game.voided,
    seed: shownSeed(game, now) ?? undefined,
    chosenSeed: game.chosenSeed || undefined,
    daily: game.daily ?? undefined,
    setup: setupOf(game),
    moves: logOf(store, game.id),
  }
}

/** Leaves its files as drafts, for the caller to put in place. */
export function exportGames(
  store: Store,
  { path, game, now }: { path: string; game?: number; now: number },
  onProgress: (done: number) => void,
): Exported {
  if (game !== undefined) {
    const { moves, ...head } = recordOf(store, gameById(store, game), now)
    const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`).join(',')
    writeDraft(path, [
      JSON.stringify(head, null, 2).replace(/\n}$/, () => `,\n  "moves": [${lines}\n  ]\n}\n`),
    ])
    return { count: 1, sealed: 0, typed: 0, files: [path] }
  }

  const counts = { count: 0, sealed: 0 }
  function* records() {
    const ids = allGameIds(store)
    for (const [index, id] of ids.entries()) {
      const stored = gameById(store, id)
      onProgress(index / ids.length)
      const sealed = isSealed(stored, now)
      counts[sealed ? 'sealed' : 'count']++
      if (!sealed) yield JSON.stringify(recordOf(store, stored, now))
    }
  }
  const files = store.snapshot(() => draftRecords(path, records()))
  return { ...counts, typed: countTypedGames(store), files }
}
