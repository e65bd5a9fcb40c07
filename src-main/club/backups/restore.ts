import { statSync } from 'node:fs'
import { basename } from 'node:path'
import type { RestorePlan } from '#shared/backups'
import { Refused } from '#shared/result'
import type { ClubHouse } from '../../club-house'
import { isSameFile, removeWithJournals } from '../../store/club-file'
import { contentsOf } from '../../store/contents'

/** The club that a restore would replace: none if it has been set aside. Other troubles refuse. */
const presentOf = ({ keeper }: ClubHouse) =>
  keeper.trouble?.kind === 'damaged' ? null : contentsOf(keeper.store)

export function mustNotBeTheClub({ keeper }: ClubHouse, path: string): void {
  if (isSameFile(path, keeper.world.file))
    throw new Refused('bad-file', 'That file is the club now in use: choose another')
}

/** Hands `use` a checked, up-to-date copy of a backup, beside the club, and then clears it away. */
function withStaged<T>(
  club: ClubHouse,
  backup: string,
  use: (path: string, plan: RestorePlan) => Promise<T> | T,
): Promise<T> {
  const { file, copies } = club.keeper.world
  const path = `${file}.incoming`
  return club.shelf.inTurn(async () => {
    const present = presentOf(club)
    mustNotBeTheClub(club, backup)
    try {
      const incoming = await copies.run('stage', { backup, path })
      const listed = club.shelf.list().find((each) => each.path === backup)
      const at = listed?.at ?? statSync(backup).mtimeMs
      return await use(path, { name: basename(backup), at, incoming, present })
    } finally {
      removeWithJournals(path)
    }
  })
}

/** A rehearsal, so that the player is never asked to confirm a restore that could not be done. */
export async function planRestore(club: ClubHouse, backup: string): Promise<RestorePlan> {
  club.toRestore = null
  const plan = await withStaged(club, backup, (_, plan) => plan)
  club.toRestore = backup
  return plan
}

/** The plan for the newest backup that proves sound. */
export async function planLatest(club: ClubHouse): Promise<RestorePlan | null> {
  for (const { path } of club.shelf.list()) {
    try {
      return await planRestore(club, path)
    } catch (error) {
      if (!(error instanceof Refused && error.code === 'bad-file')) throw error
    }
  }
  return null
}

/** Drops all that was held of the club before, whose ids mean something else now. */
export function forget(club: ClubHouse): void {
  club.atHand.clear()
  club.ownDaily = club.opened = club.toRestore = null
}

export async function restorePlanned(club: ClubHouse): Promise<void> {
  if (!club.toRestore) throw new Refused('not-found', 'No backup has been chosen')
  club.progress('Restoring the club')(0)
  await withStaged(club, club.toRestore, async (staged, { present }) => {
    club.progress('Restoring the club')(0.5)
    if (present) await club.shelf.add('before-restore')
    await club.keeper.replaceWith(staged)
    forget(club)
  })
  club.keeper.mustBeOpen()
}
