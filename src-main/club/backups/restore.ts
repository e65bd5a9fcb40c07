import { statSync } from 'node:fs'
import { basename } from 'node:path'
import type { RestorePlan } from '#shared/backups'
import { Refused } from '#shared/result'
import type { WithProgress } from '../context'
import type { ClubFile } from './club-file'
import type { BackupFolder } from './backup-folder'
import { isSameFile, removeWithJournals } from '../../store/database-files'
import { contentsOf } from '../../store/contents'

export interface WithBackups {
  readonly clubFile: ClubFile
  readonly backupFolder: BackupFolder
}

/** The backup last checked, waiting to be restored. */
const planned = new WeakMap<ClubFile, string>()

/** The club that a restore would replace: none if it has been set aside. Other troubles refuse. */
const presentOf = ({ clubFile }: WithBackups) =>
  clubFile.trouble?.kind === 'damaged' ? null : contentsOf(clubFile.store)

export function mustNotBeTheClub({ clubFile }: WithBackups, path: string): void {
  if (isSameFile(path, clubFile.world.file))
    throw new Refused('bad-file', 'That file is the club now in use: choose another')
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
    const present = presentOf(club)
    mustNotBeTheClub(club, backup)
    try {
      const incoming = await copies.run('stage', { backup, path })
      const listed = club.backupFolder.list().find((each) => each.path === backup)
      const at = listed?.at ?? statSync(backup).mtimeMs
      return await use(path, { name: basename(backup), at, incoming, present })
    } finally {
      removeWithJournals(path)
    }
  })
}

/** A rehearsal, so that the player is never asked to confirm a restore that could not be done. */
export async function planRestore(club: WithBackups, backup: string): Promise<RestorePlan> {
  planned.delete(club.clubFile)
  const plan = await withStaged(club, backup, (_, plan) => plan)
  planned.set(club.clubFile, backup)
  return plan
}

/** The plan for the newest backup that proves sound. */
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
  const backup = planned.get(club.clubFile)
  if (!backup) throw new Refused('not-found', 'No backup has been chosen')
  club.progress('Restoring the club')(0)
  await withStaged(club, backup, async (staged, { present }) => {
    club.progress('Restoring the club')(0.5)
    if (present) await club.backupFolder.add('before-restore')
    await club.clubFile.replaceWith(staged)
    planned.delete(club.clubFile)
  })
  club.clubFile.mustBeOpen()
}
