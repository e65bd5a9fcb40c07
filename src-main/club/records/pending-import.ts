import { Refused } from '#shared/result'
import type { Source } from '../../files/sources'
import { newStopSignal, raise } from '../../threads/stop-signal'
import type { OpenedGame } from './opened-game'

/** The game files last opened, waiting to be watched or imported. */
export class PendingImport {
  #opened: { sources: readonly Source[]; games: readonly OpenedGame[] } | undefined
  /** Shared by every check and import that has been asked for since the last was cancelled. */
  stop = newStopSignal()

  keep(sources: readonly Source[], games: readonly OpenedGame[]): void {
    this.#opened = { sources, games }
  }

  /** Given `sources`, it leaves open any files that have been opened since those. */
  close(sources = this.#opened?.sources): void {
    if (this.#opened?.sources === sources) this.#opened = undefined
  }

  sources(): readonly Source[] {
    if (!this.#opened) throw new Refused('not-found', 'No file is open')
    return this.#opened.sources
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
