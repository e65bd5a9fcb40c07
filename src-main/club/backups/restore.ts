import { existsSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import type { RestorePlan } from '#shared/backups'
import { Refused } from '#shared/result'
import type { WithProgress } from '../context'
import type { ClubFile } from './club-file'
import type { BackupFolder } from './backup-folder'
import { readName } from './names'
import { mustNotBeTheClub } from './own-files'
import { labelIn } from '../../store/database/label'
import { removeWithJournals } from '../../store/database/database-files'
import { contentsOf } from '../../store/database/contents'

export interface WithBackups {
  readonly clubFile: ClubFile
  readonly backupFolder: BackupFolder
}

/** The club that a restore would replace, if there is one. Other troubles refuse. */
async function presentIn(clubFile: ClubFile) {
  // A file that has been put back meanwhile must be backed up before it is replaced.
  if (clubFile.isVacant && existsSync(clubFile.world.file)) await clubFile.open()
  return clubFile.isVacant ? null : contentsOf(clubFile.store)
}

/** Hands `use` a checked, up-to-date copy of a backup, beside the club, and then clears it away. */
function withStaged<T>(
  club: WithBackups,
  backup: string,
  use: (path: string, plan: RestorePlan) => Promise<T> | T,
): Promise<T> {
  const { file, copies } = club.clubFile.world
  const path = `${file}.incoming`
  return club.backupFolder.inTurn(async () => {
    const present = await presentIn(club.clubFile)
    mustNotBeTheClub(file, backup)
    try {
      const incoming = await copies.run('stage', { backup, path })
      const name = basename(backup)
      // The first release put the time only in the name, and Save a copy not even there.
      const made = labelIn(backup).madeAt ?? readName(name)?.at
      const at = made ?? incoming.lastPlayed ?? statSync(backup).mtimeMs
      return await use(path, { name, at, dated: made !== undefined, incoming, present })
    } finally {
      removeWithJournals(path)
    }
  })
}

/** A rehearsal, so that the player is never asked to confirm a restore that could not be done. */
export async function planRestore(club: WithBackups, backup: string): Promise<RestorePlan> {
  club.clubFile.toRestore = null
  const plan = await withStaged(club, backup, (_, plan) => plan)
  club.clubFile.toRestore = backup
  return plan
}

/** The plan for the latest backup that proves sound. */
export async function planLatest(club: WithBackups): Promise<RestorePlan | null> {
  for (const { path } of club.backupFolder.list()) {
    try {
      return await planRestore(club, path)
    } catch (error) {
      if (!(error instanceof Refused && error.code === 'bad-file')) throw error
    }
  }
  return null
}

export async function restorePlanned(club: WithBackups & WithProgress): Promise<void> {
  const backup = club.clubFile.toRestore
  if (!backup) throw new Refused('not-found', 'No backup has been chosen')
  club.progress('Restoring the club')(0)
  await withStaged(club, backup, async (staged, { present }) => {
    club.progress('Restoring the club')(0.5)
    if (present) await club.backupFolder.add('before-restore')
    await club.clubFile.replaceWith(staged)
    club.clubFile.toRestore = null
  })
  club.clubFile.mustBeOpen()
}
