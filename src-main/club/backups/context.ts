import type { Push } from '#shared/bridge'
import type { Runner } from '../../threads/runner'
import type { CopyJobs } from './copy-jobs'

/** What looking after the club's file takes from outside. */
export interface BackupContext {
  /** The club's database. */
  readonly file: string
  /** Backups have a thread of their own, so that nothing the player asks for waits on one. */
  readonly copies: Runner<CopyJobs>
  /** The other thread that opens the file. */
  readonly bulk: { readonly busy: boolean }
  now(): number
  push(message: Push): void
}
