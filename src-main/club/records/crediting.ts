import { setTimeout as pause } from 'node:timers/promises'
import { Refused } from '#shared/result'
import { attemptsIn } from '../../rules/trophies'
import {
  addFeats,
  canEarnTrophies,
  gamesToCredit,
  latestUnread,
  markRead,
} from '../../store/records/feats'
import { findGame } from '../../store/games/games'
import type { Store } from '../../store/store'
import { gameById, loadPlayed } from '../play/loaded-games'
import { TROPHY_IDS } from '../play/trophies'

/** Few enough that a void, which shares the thread, is not kept waiting. */
const BATCH = 200
/** Long enough for the launch to be over. A restore can bring in old games at any time. */
const LOOK_EVERY_MS = 3000
/** Longer than a restore takes to see that the thread is free. */
const BETWEEN_BATCHES_MS = 50
const AFTER_A_FAULT_MS = 300_000

/** Whether there are games from before some trophy existed that have yet to be read for it. */
export const isCrediting = (store: Store) => latestUnread(store, TROPHY_IDS) > 0

/** Reads the latest of those games. The store is locked only to write what was found. */
export function creditGames(store: Store, most: number): void {
  const { batch, found } = store.snapshot(() => {
    const batch = gamesToCredit(store, latestUnread(store, TROPHY_IDS), most)
    const found = batch
      .map((id) => gameById(store, id))
      .filter(canEarnTrophies)
      .map((game) => ({ game, attempts: attemptsIn(loadPlayed(store, game), game) }))
      .filter(({ attempts }) => attempts.flat().some(({ parts }) => parts.length > 0))
    return { batch, found }
  })
  store.transaction((store) => {
    for (const { game, attempts } of found) {
      // Its last roll may have been undone meanwhile. Voids and merges wait for this thread.
      if (findGame(store, game.id)?.position === game.position) addFeats(store, game, attempts)
    }
    markRead(store, TROPHY_IDS, batch.length < most ? 0 : batch.at(-1)! - 1)
  })
}

interface Crediting {
  readonly store: Store
  readonly bulk: { readonly busy: boolean; run(job: 'creditGames', most: number): Promise<void> }
}

/** Credits old games in the background, whenever there are any, for as long as the app runs. */
export async function keepCrediting(club: Crediting, onFault: (error: unknown) => void) {
  for (let wait = LOOK_EVERY_MS; ;) {
    await pause(wait, undefined, { ref: false })
    wait = LOOK_EVERY_MS
    try {
      if (club.bulk.busy || !isCrediting(club.store)) continue
      await club.bulk.run('creditGames', BATCH)
      wait = BETWEEN_BATCHES_MS
    } catch (error) {
      if (error instanceof Refused && error.code === 'club-closed') continue
      onFault(error)
      wait = AFTER_A_FAULT_MS
    }
  }
}
