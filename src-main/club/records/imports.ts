import type { Imported } from '#shared/files'
import type { OnProgress } from '#shared/progress'
import { badFile } from '../../files/bad-file'
import { eachGame } from '../../files/each-game'
import type { Source } from '../../files/sources'
import { summing } from '../../store/records/sums'
import type { Store } from '../../store/store'
import { stopIfRaised, type StopSignal } from '../../threads/stop-signal'
import { checkedGameOf, contentOfChecked, type CheckedGame } from './checked-game'
import { KnownGames, type Copy } from './known-games'
import { openedGameOf, type OpenedGame } from './opened-game'
import { PackedList, type Packed } from './packed-list'
import { importer } from './store-record'

const MOST_TO_WATCH = 50
const CACHE_KB = 64_000

/** Counts what each game is to the club. A check has no `into`, and so counts just as an import will. */
function sorter(
  store: Store,
  checked: PackedList<CheckedGame>,
  into?: ReturnType<typeof importer>,
) {
  const games = new KnownGames(store)
  const counts = { added: 0, updated: 0, known: 0, reserved: 0 }
  /** Copies that these files gave or have played on, so that no game is counted as new twice. */
  const counted = new WeakSet<Copy>()

  function place(index: number): keyof Imported {
    const game = checked.at(index)
    const record = { ...game.identity, content: () => contentOfChecked(checked.at(index)) }
    const copy = games.copyOf(record, game.about.id !== undefined)
    if (!copy) {
      const added = { ...record, game: into?.add(game, games.hasId(record.fileId)) }
      games.add(added)
      counted.add(added)
      return 'added'
    }
    if (copy.moves >= record.moves) return 'known'
    if (copy.reserved) return 'reserved'
    into?.bringUpToDate(copy.game!, game)
    const longer = { ...copy, ...record, names: copy.names }
    games.add(longer, copy)
    counted.add(longer)
    return counted.has(copy) ? 'known' : 'updated'
  }

  return { counts, sort: (index: number) => void counts[place(index)]++ }
}

/** Checks every move in some files, changing nothing. */
export function checkFiles(
  store: Store,
  { sources, stop }: { sources: readonly Source[]; stop: StopSignal },
  onProgress: OnProgress,
) {
  const games: OpenedGame[] = []
  const checked = new PackedList<CheckedGame>()
  const { counts, sort } = sorter(store, checked)
  onProgress(0)
  store.snapshot(() =>
    eachGame(sources, (record, done, place) => {
      if (games.length < MOST_TO_WATCH) games.push(openedGameOf(record, games.length))
      checked.push(checkedGameOf(record, place))
      sort(checked.length - 1)
      onProgress(done)
      stopIfRaised(stop)
    }),
  )
  return { counts, games, checked: checked.packed }
}

/**
 * Takes all that is new among some checked games or, if one is unfit or the player cancels, nothing.
 * What is new is asked again, since the club may have changed since the check.
 */
export function importGames(
  store: Store,
  job: { checked: Packed<CheckedGame>; stop: StopSignal; now: number; entropy: string },
  onProgress: OnProgress,
): Imported {
  // Ids and fingerprints fall all over their indexes, which the usual cache cannot hold.
  store.db.pragma(`cache_size = -${CACHE_KB}`)
  // Or each statement of so long a transaction would write its own journal to a file.
  store.db.pragma('temp_store = MEMORY')
  const checked = new PackedList(job.checked)
  let draws = 0
  onProgress(0)
  return store.transaction((store) =>
    summing(store, (sums) => {
      const club = { store, now: () => job.now, entropy: () => `${job.entropy} ${++draws}` }
      const { counts, sort } = sorter(store, checked, importer(club, sums))
      for (let index = 0; index < checked.length; index++) {
        const { unfit } = checked.at(index)
        if (unfit) throw badFile(unfit)
        sort(index)
        onProgress((index + 1) / checked.length)
        stopIfRaised(job.stop)
      }
      return counts
    }),
  )
}
