import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import type { BackupKind, Backups } from '#shared/backups'
import { Refused } from '#shared/result'
import type { BackupContext } from './context'
import { readNote, writeNote } from '../../files/note'
import { removeWithJournals } from '../../store/database-files'
import { diskFault } from './faults'
import { backupsIn, freePath, partialsIn, type BackupFile } from './names'
import { expired } from './rotation'

const notes = z.object({
  folder: z.string().optional(),
  welcomed: z.boolean().optional(),
  /** How the club's files stood at the last automatic backup. */
  backedUp: z.string().optional(),
})

type Notes = z.infer<typeof notes>

/** The backups. Where they go is noted outside the club, so that a damaged one still finds them. */
export class BackupFolder {
  readonly dataFolder: string
  readonly #usual: string
  readonly #notesFile: string
  #notes: Notes
  #lastTurn: Promise<unknown> = Promise.resolve()
  /** Why the last backup did not reach the folder. */
  problem: string | null = null

  constructor(readonly world: Pick<BackupContext, 'file' | 'copies' | 'now'>) {
    this.dataFolder = dirname(world.file)
    this.#usual = join(this.dataFolder, 'backups')
    this.#notesFile = join(this.dataFolder, 'backups.json')
    this.#notes = notes.safeParse(readNote(this.#notesFile)).data ?? {}
  }

  get notes(): Readonly<Notes> {
    return this.#notes
  }

  note(changes: Notes): void {
    const next = { ...this.#notes, ...changes }
    writeNote(this.#notesFile, next)
    this.#notes = next
  }

  get folder(): string {
    return this.#notes.folder ?? this.#usual
  }

  /** Newest first, with those made in the usual folder while another was not chosen or not there. */
  list(): BackupFile[] {
    return [...new Set([this.folder, this.#usual])].flatMap(backupsIn).sort((a, b) => b.at - a.at)
  }

  status(): Backups {
    const { dataFolder, folder } = this
    const chosen = folder !== this.#usual
    const missing = `The backup folder ${folder} cannot be found: reconnect its drive or choose another`
    const problem = chosen && !existsSync(folder) ? missing : this.problem
    return {
      dataFolder,
      folder,
      chosen,
      problem,
      list: this.list().map(({ path, ...rest }) => rest),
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

  /** A folder is taken on only once a backup has gone into it. */
  async moveTo(folder: string | undefined): Promise<void> {
    await this.#addTo(folder ?? this.#usual, 'automatic')
    this.note({ folder })
    this.problem = null
  }

  async #addTo(folder: string, kind: BackupKind): Promise<void> {
    const { copies, now } = this.world
    try {
      // A chosen folder is never made: it would hide that its drive is not connected.
      if (folder === this.#usual) mkdirSync(folder, { recursive: true })
      partialsIn(folder).forEach(removeWithJournals)
      const made = freePath(folder, kind, now())
      await copies.run('backUp', made)
      if (kind !== 'automatic') return
      // With the clock put back, the new one could pass for the oldest.
      for (const { path } of expired(backupsIn(folder))) if (path !== made) rmSync(path)
    } catch (error) {
      throw diskFault(error, 'No backup was made', folder) ?? error
    }
  }
}
