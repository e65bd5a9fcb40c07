import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Backup, BackupKind, Backups } from '#shared/backups'
import { Refused } from '#shared/result'
import type { BackupContext } from './context'
import { diskFault, probe } from './faults'
import { backupsIn, keyOf, latestFirst, type BackupFile } from './listing'
import { backupNamesIn, freePath } from './names'
import { BackupNotes } from './notes'

/** Where backups go: the folder that the player chose, with the usual one to fall back on. */
export class BackupFolder {
  readonly dataFolder: string
  readonly notes: BackupNotes
  readonly #usual: string
  #lastTurn: Promise<unknown> = Promise.resolve()
  /** Why the last backup did not reach the folder. */
  problem: string | null = null

  constructor(readonly world: Pick<BackupContext, 'file' | 'copies' | 'now'>) {
    this.dataFolder = dirname(world.file)
    this.#usual = join(this.dataFolder, 'backups')
    this.notes = new BackupNotes(this.dataFolder)
  }

  get folder(): string {
    return this.notes.all.folder ?? this.#usual
  }

  get #folders(): string[] {
    return [...new Set([this.folder, this.#usual])]
  }

  get #made(): string[] {
    return this.notes.all.made ?? []
  }

  /** Whether the player chose a folder that is not there. */
  get isAway(): boolean {
    return this.folder !== this.#usual && !existsSync(this.folder)
  }

  /** Opens none of them, so it may be asked at launch and during play. */
  get hasBackups(): boolean {
    return this.#folders.some((folder) => backupNamesIn(folder).length > 0)
  }

  list(): BackupFile[] {
    return latestFirst(this.#folders.flatMap(backupsIn), this.#made)
  }

  /** `inUse` is the open club, if there is one. */
  status(inUse?: { id: string; empty: boolean }): Backups {
    const { dataFolder, folder } = this
    const away = `The backup folder ${folder} cannot be found: reconnect its drive or choose another`
    const from = (backup: BackupFile): Backup['from'] => {
      if (inUse && backup.club !== null && backup.club !== inUse.id) return 'another-club'
      return backup.number > 0 && !this.#made.includes(keyOf(backup)) ? 'another-computer' : 'here'
    }
    const list = this.list()
    return {
      dataFolder,
      folder,
      chosen: folder !== this.#usual,
      problem: this.isAway ? away : this.problem,
      offerRestore: Boolean(inUse?.empty) && list.some(({ empty }) => !empty),
      list: list.map((backup) => {
        const { name, kind, at, bytes } = backup
        return { name, kind, at, bytes, from: from(backup) }
      }),
    }
  }

  /** Backups and restores go one at a time. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(work)
    this.#lastTurn = turn.catch(() => {})
    return turn
  }

  /** Backs the club up, in the usual folder if the chosen one fails. */
  async add(kind: BackupKind): Promise<void> {
    try {
      await this.#addTo(this.folder, kind)
      this.problem = null
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      this.problem = error.message
      if (this.folder === this.#usual) throw error
      await this.#addTo(this.#usual, kind)
      this.problem = error.message.replace(
        'No backup was made',
        'The backup went to the data folder',
      )
    }
  }

  /** A folder is taken on only once it has been written to. An empty club is kept out of one in use. */
  async moveTo(chosen: string | undefined, clubIsEmpty: boolean): Promise<void> {
    const folder = chosen ?? this.#usual
    if (clubIsEmpty && backupNamesIn(folder).length > 0) {
      const fault = diskFault(probe(folder), 'Backups cannot go there', folder)
      if (fault) throw fault
    } else await this.#addTo(folder, 'automatic')
    this.notes.save({ folder: chosen })
    this.problem = null
  }

  /** Backs the club up at any path, numbered after every backup that is known or can be seen. */
  async saveAt(path: string): Promise<void> {
    const { copies, now } = this.world
    const seen = await copies.run('lastNumber', [...this.#folders, dirname(path)])
    const after = Math.max(seen, this.notes.all.number ?? 0)
    const number = await copies.run('backUp', { path, after, at: now() })
    this.notes.record({ number: Math.max(number, after) })
  }

  async #addTo(folder: string, kind: BackupKind): Promise<void> {
    const { copies, now } = this.world
    try {
      // A chosen folder is never made: it would hide that its drive is not connected.
      if (folder === this.#usual) mkdirSync(folder, { recursive: true })
      await copies.run('clearAbandoned', folder)
      const path = freePath(folder, kind, now())
      await this.saveAt(path)
      const backup = await copies.run('backupAt', path)
      const made = [...this.#made, keyOf(backup)]
      this.notes.record({ made })
      if (kind !== 'automatic') return
      const gone = await copies.run('rotate', { folder, club: backup.club, made })
      if (gone.length > 0) this.notes.record({ made: made.filter((key) => !gone.includes(key)) })
    } catch (error) {
      throw diskFault(error, 'No backup was made', folder) ?? error
    }
  }
}
