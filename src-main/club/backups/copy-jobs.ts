import { dirname } from 'node:path'
import type { Contents } from '#shared/backups'
import { Refused } from '#shared/result'
import { diskFault, isDamage } from './faults'
import { backupAt, backupsIn } from './listing'
import { clearAbandoned, rotate } from './rotation'
import { makeWhole, removeWithJournals, sizeOf } from '../../store/database/database-files'
import { checkSound, copyTo, finishBackup, stageCopy, using } from '../../store/database/copies'
import { examine } from '../../store/database/header'
import { labelIn } from '../../store/database/label'
import { migrate } from '../../store/database/migrate'
import { MIGRATIONS } from '../../store/migrations'
import { connect } from '../../store/database/open'

const unfit = (why: string) => new Refused('bad-file', `That ${why}`)
const damaged = () => unfit('backup is damaged or cut short: choose another')

function checkKind(backup: string, latest: number): void {
  let found
  try {
    found = examine(backup, 'r')
  } catch (error) {
    throw isDamage(error)
      ? damaged()
      : unfit('file cannot be read: choose a backup that you can open')
  }
  if (found === 'foreign')
    throw unfit('is not a Dice Club backup: choose a file made by Back up in Settings')
  if (found === 'cut-short' || found === 0) throw damaged()
  if (found > latest)
    throw unfit('backup was made by a newer Dice Club: update the app to restore it')
}

/** Work on the whole of the club in `file`. Only damage to that one is thrown as SQLite's own. */
export function copyJobs(file: string, migrations = MIGRATIONS) {
  return {
    check: () => using(connect(file).db, checkSound),

    upgrade: () => using(connect(file).db, (db) => migrate(db, migrations)),

    backupAt,
    clearAbandoned,
    rotate,

    lastNumber: (folders: string[]) =>
      Math.max(0, ...[...new Set(folders)].flatMap(backupsIn).map(({ number }) => number)),

    /** Returns the backup's number, which is above `after`. */
    backUp({ path, after, at }: { path: string; after: number; at: number }): number {
      using(connect(file).db, (db) => {
        try {
          makeWhole(path, (partial) => {
            copyTo(db, partial)
            finishBackup(partial, after, at)
          })
        } catch (error) {
          const folder = dirname(path)
          if (!isDamage(error))
            throw diskFault(error, 'No backup was made', folder, sizeOf(file)) ?? error
          checkSound(db)
          throw new Refused(
            'disk-fault',
            `The backup in ${folder} did not read back as written: choose a folder on another disk`,
          )
        }
      })
      return labelIn(path).number
    },

    /** Leaves at `path` a checked copy of a backup, ready to take the club's place. */
    stage({ backup, path }: { backup: string; path: string }): Contents {
      checkKind(backup, migrations.length)
      removeWithJournals(path)
      try {
        return stageCopy(backup, path, migrations)
      } catch (error) {
        throw isDamage(error)
          ? damaged()
          : (diskFault(error, 'Nothing was restored', dirname(path), sizeOf(backup)) ?? error)
      }
    },
  }
}

export type CopyJobs = ReturnType<typeof copyJobs>
