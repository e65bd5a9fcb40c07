import type { Imported } from '#shared/files'
import type { OnProgress } from '#shared/progress'
import { badFile } from '../../files/bad-file'
import { eachGame } from '../../files/each-game'
import type { GameRecord } from '../../files/read'
import type { Source } from '../../files/sources'
import { GAMES } from '../../rules/games'
import type { Store } from '../../store/store'
import { stopIfRaised, type StopSignal } from '../../threads/stop-signal'
import { KnownGames, identityOf, type Identity } from './known-games'
import { openedGameOf, type OpenedGame } from './opened-game'
import { addRecord, bringUpToDate } from './store-record'

const MOST_TO_WATCH = 50
const CACHE_KB = 64_000

interface Reading {
  readonly sources: readonly Source[]
  readonly stop: StopSignal
}

/** What to do with the records. A check does none of it, and so counts just as an import will. */
interface Actions {
  see?(record: GameRecord): void
  add?(record: GameRecord, identity: Identity, idIsTaken: boolean): number
  update?(game: number, record: GameRecord, identity: Identity): void
}

function sortOut(
  store: Store,
  { sources, stop }: Reading,
  onProgress: OnProgress,
  actions: Actions,
): Imported {
  const games = new KnownGames(store)
  const counts = { added: 0, updated: 0, known: 0, reserved: 0 }
  /** Copies that these files gave or have played on, so that no game is counted as new twice. */
  const counted = new WeakSet<Identity>()

  function place(record: GameRecord): keyof Imported {
    const identity = identityOf(record)
    const copy = games.copyOf(identity, record.about.id !== undefined)
    if (!copy) {
      const added = {
        ...identity,
        game: actions.add?.(record, identity, games.hasId(identity.fileId)),
      }
      games.add(added)
      counted.add(added)
      return 'added'
    }
    if (copy.content.length >= identity.content.length) return 'known'
    if (copy.reserved) return 'reserved'
    actions.update?.(copy.game!, record, identity)
    const longer = { ...copy, ...identity, names: copy.names }
    games.add(longer, copy)
    counted.add(longer)
    return counted.has(copy) ? 'known' : 'updated'
  }

  onProgress(0)
  eachGame(sources, (record, done) => {
    actions.see?.(record)
    counts[place(record)]++
    onProgress(done)
    stopIfRaised(stop)
  })
  return counts
}

/** Checks every move in some files, changing nothing. */
export function checkFiles(store: Store, reading: Reading, onProgress: OnProgress) {
  const games: OpenedGame[] = []
  const see = (record: GameRecord) => {
    if (games.length < MOST_TO_WATCH) games.push(openedGameOf(record, games.length))
  }
  return { counts: store.snapshot(() => sortOut(store, reading, onProgress, { see })), games }
}

/** Takes all that is new in some files or, if a record is bad or the player cancels, nothing. */
export function importFiles(
  store: Store,
  { now, entropy, ...reading }: Reading & { now: number; entropy: string },
  onProgress: OnProgress,
): Imported {
  // Ids and fingerprints fall all over their indexes, which the usual cache cannot hold.
  store.db.pragma(`cache_size = -${CACHE_KB}`)
  // Or each statement of so long a transaction would write its own journal to a file.
  store.db.pragma('temp_store = MEMORY')
  let draws = 0
  return store.transaction((store) => {
    const club = { store, now: () => now, entropy: () => `${entropy} ${++draws}` }
    return sortOut(store, reading, onProgress, {
      see({ played }) {
        if (GAMES[played.kind].opening && played.entries.length === 0)
          throw badFile('the run has no first round')
      },
      add: (...what) => addRecord(club, ...what),
      update: (...what) => bringUpToDate(club, ...what),
    })
  })
}
