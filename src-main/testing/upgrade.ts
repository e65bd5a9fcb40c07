import { join } from 'node:path'
import { ClubFile } from '../club/backups/club-file'
import { BackupFolder } from '../club/backups/backup-folder'
import { MIGRATIONS } from '../store/migrations'
import { copyJobs } from '../club/backups/copy-jobs'
import { inline } from './set-up'

/** Rebuilds a table that others hang from. The tiny cache sends its pages to disk before the commit. */
export const REBUILD = `
  PRAGMA cache_size = 1;
  CREATE TABLE new_entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    champion INTEGER NOT NULL DEFAULT 0,
    motto TEXT NOT NULL
  ) STRICT;
  INSERT INTO new_entrants SELECT id, event_id, champion, hex(zeroblob(20000)) FROM entrants;
  DROP TABLE entrants;
  ALTER TABLE new_entrants RENAME TO entrants;`

export const LOUDER = `UPDATE settings SET value = '99' WHERE name = 'volume'`

/** Opens the club in a folder as a later version of the app would. */
export async function openWith(folder, laterMigrations) {
  const file = join(folder, 'club.sqlite')
  const migrations = [...MIGRATIONS, ...laterMigrations]
  const copies = inline(copyJobs(file, migrations))
  const world = { file, copies, bulk: copies, now: Date.now, push() {} }
  const clubFile = new ClubFile(world, new BackupFolder(world), migrations.length)
  await clubFile.open()
  return clubFile
}
