import { z } from 'zod'
import type { Backups, ClubState, RestorePlan } from '../backups'
import { nothing, reads, text, writes } from './call'

/** The window never names a path. Those that ask for one answer null if the player cancels. */
export const backupCalls = {
  clubState: reads(nothing).answers<ClubState>(),
  dismissWelcome: writes(nothing).answers<void>(),
  /** Tries again to open a club that could not be opened. */
  reopenClub: writes(nothing).answers<ClubState>(),
  /** Starts an empty club in place of one that is missing or has been set aside. */
  startAfresh: writes(nothing).answers<void>(),
  backups: reads(nothing).answers<Backups>(),
  /** Play goes on while a backup is made. */
  backUp: reads(nothing).answers<Backups>(),
  /** A backup in a file of the player's choosing. Answers with its name. */
  saveBackup: reads(nothing).answers<string | null>(),
  setBackupFolder: reads(
    z.strictObject({ to: z.enum(['chosen', 'usual']) }),
  ).answers<Backups | null>(),
  /** Checks a backup and keeps it ready to restore. Null too if there is no good `latest`. */
  planRestore: reads(
    z.union([z.strictObject({ from: z.enum(['file', 'latest']) }), z.strictObject({ name: text })]),
  ).answers<RestorePlan | null>(),
  restorePlanned: writes(nothing).answers<void>(),
  openFolder: reads(z.strictObject({ of: z.enum(['data', 'backups']) })).answers<void>(),
}
