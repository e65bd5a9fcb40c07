import { Refused } from '#shared/result'
import { newStopSignal, raise } from '../../threads/stop-signal'
import type { CheckedGame } from './checked-game'
import type { OpenedGame } from './opened-game'
import type { Packed } from './packed-list'

/** The game files last opened, waiting to be watched or imported. */
export class PendingImport {
  #opened: { checked: Packed<CheckedGame>; games: readonly OpenedGame[] } | undefined
  /** Shared by every check and import that has been asked for since the last was cancelled. */
  stop = newStopSignal()

  keep(checked: Packed<CheckedGame>, games: readonly OpenedGame[]): void {
    this.#opened = { checked, games }
  }

  /** Given some `checked` games, it leaves open any files that have been opened since theirs. */
  close(checked = this.#opened?.checked): void {
    if (this.#opened?.checked === checked) this.#opened = undefined
  }

  checked(): Packed<CheckedGame> {
    if (!this.#opened) throw new Refused('not-found', 'No file is open')
    return this.#opened.checked
  }

  game(index: number): OpenedGame {
    const game = this.#opened?.games[index]
    if (!game) throw new Refused('not-found', 'That file is no longer open')
    return game
  }

  cancel(): void {
    raise(this.stop)
    this.stop = newStopSignal()
  }
}
