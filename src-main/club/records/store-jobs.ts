import type { OnProgress } from '#shared/progress'
import { correctResult, voidGame, voidResult } from './corrections'
import { creditGames } from './crediting'
import { exportGames } from './exports'
import { correctFriendly } from './friendlies'
import { checkFiles, importGames } from './imports'
import { mergePlayers } from './merges'
import { moveSeats } from './seat-moves'
import { connect } from '../../store/database/open'
import type { Store } from '../../store/store'

/** Bulk work on the club in `file`. Each job has a connection of its own, for as long as it runs. */
export function storeJobs(file: string) {
  const job =
    <Input, Answer>(work: (store: Store, input: Input, onProgress: OnProgress) => Answer) =>
    async (input: Input, onProgress: OnProgress) => {
      const store = connect(file)
      try {
        return await work(store, input, onProgress)
      } finally {
        store.close()
      }
    }
  return {
    voidGame: job(voidGame),
    voidResult: job(voidResult),
    correctResult: job(correctResult),
    correctFriendly: job(correctFriendly),
    mergePlayers: job(mergePlayers),
    moveSeats: job(moveSeats),
    creditGames: job(creditGames),
    checkFiles: job(checkFiles),
    importGames: job(importGames),
    exportGames: job(exportGames),
  }
}

export type StoreJobs = ReturnType<typeof storeJobs>
