import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Trouble } from '#shared/backups'
import { Refused } from '#shared/result'
import type { BackupContext } from './context'
import {
  moveWithJournals,
  putInPlace,
  removeJournals,
  sizeOf,
} from '../../store/database/database-files'
import { emptyLog } from '../../store/database/copies'
import { examine } from '../../store/database/header'
import { MIGRATIONS } from '../../store/migrations'
import { connect, createClub } from '../../store/database/open'
import type { Store } from '../../store/store'
import { diskFault, isDamage } from './faults'
import { freePath, setAsideIn } from './names'
import type { BackupFolder } from './backup-folder'

const NEWER = 'This club was saved by a newer version of Dice Club: update the app to open it'
const MISSING = "The club's file is missing: put it back, or restore a backup to play on"
const DAMAGED = "The club's file is damaged and has been set aside: restore a backup to play on"

/** Looks after the club's file: opens it, upgrades it, sets it aside and replaces it. */
export class ClubFile {
  #store: Store | undefined
  trouble: Trouble | null = null
  /** The path of the backup last checked, which waits to take the club's place. */
  toRestore: string | null = null
  /** Settles once the file is open, or is known not to open. */
  ready: Promise<void> = Promise.resolve()

  constructor(
    readonly world: BackupContext,
    readonly backupFolder: BackupFolder,
    readonly version = MIGRATIONS.length,
  ) {}

  mustBeOpen(): void {
    if (!this.#store)
      throw new Refused('club-closed', this.trouble?.message ?? 'The club is closed')
  }

  /** Whether there is no club, and the player has yet to choose what takes its place. */
  get isVacant(): boolean {
    return this.trouble?.kind === 'damaged' || this.trouble?.kind === 'missing'
  }

  get store(): Store {
    this.mustBeOpen()
    return this.#store!
  }

  close(): void {
    this.#store?.close()
    this.#store = undefined
  }

  /** Never fails: `trouble` says what went wrong. */
  open(): Promise<void> {
    this.trouble = null
    return (this.ready = this.#open().catch((error) =>
      isDamage(error) ? this.#setAside() : this.#giveUp(error),
    ))
  }

  async #open(): Promise<void> {
    const { file, copies } = this.world
    if (!existsSync(file)) {
      const { dataFolder, notes, hasBackups, isAway } = this.backupFolder
      // The app was closed before the player had chosen what to put in a damaged club's place.
      const setAside = setAsideIn(dataFolder).find((name) => !notes.all.replaced?.includes(name))
      if (setAside) return this.#moveAside(join(dataFolder, setAside))
      if (hasBackups || isAway)
        return void (this.trouble = { kind: 'missing', message: MISSING, file })
      createClub(file)
    }
    // For writing, or SQLite would quietly open a read-only file and fail only at the first move.
    const found = examine(file, 'r+')
    if (typeof found !== 'number' || found === 0) return this.#setAside()
    if (found > this.version) return void (this.trouble = { kind: 'newer', message: NEWER })
    if (found < this.version) {
      await this.backupFolder.add('before-update')
      await copies.run('upgrade', undefined)
    }
    this.#store = connect(file)
  }

  #giveUp(error: unknown): void {
    const outcome = 'The club cannot be opened'
    const known =
      error instanceof Refused ? error : diskFault(error, outcome, dirname(this.world.file))
    this.trouble = {
      kind: 'unavailable',
      message: known?.message ?? `${outcome} (${(error as Error).message})`,
    }
  }

  /** Runs `change` at a moment when no other thread has the file open. */
  async #alone(change: () => void): Promise<void> {
    while (this.world.bulk.busy || this.world.copies.busy) await pause(20)
    change()
  }

  #moveAside(setAside: string): void {
    moveWithJournals(this.world.file, setAside)
    this.trouble = { kind: 'damaged', message: DAMAGED, setAside }
  }

  async #setAside(): Promise<void> {
    const { file, now, push } = this.world
    this.close()
    this.trouble = { kind: 'unavailable', message: DAMAGED }
    await this.#alone(() => this.#moveAside(freePath(dirname(file), 'damaged', now()))).catch(
      (error) => this.#giveUp(error),
    )
    push({ type: 'trouble' })
  }

  /** The refusal for a failure of the file or its disk. A damaged file is set aside first. */
  async explain(error: unknown): Promise<Refused | undefined> {
    const { file } = this.world
    if (isDamage(error)) {
      if (!this.trouble) this.ready = this.#setAside()
      await this.ready
      return new Refused('club-closed', this.trouble?.message ?? DAMAGED)
    }
    const { code, path } = Object(error) as NodeJS.ErrnoException
    const failed = String(code).startsWith('SQLITE') ? file : path
    const size = Math.max(sizeOf(file), sizeOf(`${file}-wal`))
    return diskFault(error, 'That was not saved', failed && dirname(failed), size)
  }

  /** Puts another file in the club's place. One rename does it, so a kill leaves one or the other. */
  async replaceWith(staged: string): Promise<void> {
    const { file } = this.world
    await this.#alone(() => {
      // The old club must be whole without its log, which would ruin the new one if it were left.
      if (this.#store && !emptyLog(this.#store))
        throw new Refused(
          'disk-fault',
          "Another program is using the club's file: close it, then try again",
        )
      this.close()
      try {
        removeJournals(file)
        putInPlace(staged, file)
        this.#noteReplaced()
      } finally {
        void this.open()
      }
    })
    await this.ready
  }

  async startAfresh(): Promise<void> {
    if (!this.isVacant)
      throw new Refused('not-allowed', 'Only a damaged or missing club can be started afresh')
    // A file that has been put back meanwhile is the club.
    if (!existsSync(this.world.file)) createClub(this.world.file)
    this.#noteReplaced()
    await this.open()
  }

  #noteReplaced(): void {
    const { dataFolder, notes } = this.backupFolder
    notes.record({ replaced: setAsideIn(dataFolder) })
  }
}
