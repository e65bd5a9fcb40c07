import { join } from 'node:path'
import { z } from 'zod'
import { NOTE_FILES, readNote, writeNote } from '../../files/note'

const shape = z.object({
  folder: z.string().optional(),
  welcomed: z.boolean().optional(),
  /** How the club's files stood at the last automatic backup. */
  backedUp: z.string().optional(),
  /** The last number given to a backup, which a restore must not take back. */
  number: z.int().optional(),
  /** The keys of the backups made here. No others are ever deleted. */
  made: z.array(z.string()).optional(),
  /** The clubs set aside whose place has since been filled. */
  replaced: z.array(z.string()).optional(),
})

type Noted = z.infer<typeof shape>

/** What this computer knows of its backups. It is outside the club, so as to outlast it. */
export class BackupNotes {
  readonly #file: string
  #noted: Noted

  constructor(dataFolder: string) {
    this.#file = join(dataFolder, NOTE_FILES.backups)
    this.#noted = shape.safeParse(readNote(this.#file)).data ?? {}
  }

  get all(): Readonly<Noted> {
    return this.#noted
  }

  /** For a player's choice, which is refused if it cannot be kept. */
  save(changes: Noted): void {
    writeNote(this.#file, { ...this.#noted, ...changes })
    this.#noted = { ...this.#noted, ...changes }
  }

  /** For what has already happened, and stands even if this disk is too full to say so. */
  record(changes: Noted): void {
    try {
      this.save(changes)
    } catch {
      this.#noted = { ...this.#noted, ...changes }
    }
  }
}
