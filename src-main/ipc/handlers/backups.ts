import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { ClubState } from '#shared/backups'
import type { backupCalls } from '#shared/contract/backups'
import { dayOf } from '#shared/days'
import { Refused } from '#shared/result'
import {
  mustNotBeTheClub,
  planLatest,
  planRestore,
  restorePlanned,
} from '../../club/backups/restore'
import type { Services } from '../services'
import { isEmpty } from '../../store/contents'
import type { Handlers } from '../handler'

const BACKUPS = { name: 'Dice Club backups', extensions: ['sqlite'] }

const clubState = ({ keeper, shelf }: Services): ClubState => ({
  trouble: keeper.trouble,
  welcome: !keeper.trouble && !shelf.notes.welcomed && isEmpty(keeper.store),
})

/** Checks the club through, and then has `copy` back it up. */
function backUpBy({ keeper, shelf, progress }: Services, copy: () => Promise<void>) {
  const tell = progress('Backing up')
  tell(0)
  return shelf.inTurn(async () => {
    keeper.mustBeOpen()
    await keeper.world.copies.run('check', undefined)
    tell(0.4)
    await copy()
  })
}

export const backupHandlers: Handlers<typeof backupCalls> = {
  clubState,
  dismissWelcome: ({ shelf }) => shelf.note({ welcomed: true }),

  async reopenClub(club) {
    if (club.keeper.trouble) await club.keeper.open()
    return clubState(club)
  },

  startAfresh: ({ keeper }) => keeper.startAfresh(),

  backups: ({ shelf }) => shelf.status(),

  async backUp(club) {
    await backUpBy(club, () => club.shelf.add('manual'))
    return club.shelf.status()
  },

  async saveBackup(club) {
    const path = await club.dialogs.save(`dice-club-${dayOf(club.now())}.sqlite`, BACKUPS)
    if (!path) return null
    mustNotBeTheClub(club, path)
    await backUpBy(club, () => club.keeper.world.copies.run('backUp', path))
    return basename(path)
  },

  async setBackupFolder(club, { to }) {
    const folder = to === 'usual' ? undefined : await club.dialogs.folder(club.shelf.folder)
    if (to === 'chosen' && !folder) return null
    await backUpBy(club, () => club.shelf.moveTo(folder))
    return club.shelf.status()
  },

  async planRestore(club, which) {
    const { shelf, dialogs } = club
    if ('name' in which) {
      const backup = shelf.list().find(({ name }) => name === which.name)
      if (!backup) throw new Refused('not-found', 'That backup is no longer there: choose another')
      club.progress('Checking the backup')(0)
      return planRestore(club, backup.path)
    }
    if (which.from === 'latest') return planLatest(club)
    const [path] = await dialogs.open(BACKUPS, { one: true, from: shelf.folder })
    if (!path) return null
    club.progress('Checking the backup')(0)
    return planRestore(club, path)
  },

  restorePlanned,

  openFolder({ shelf, dialogs }, { of }) {
    const folder = of === 'data' ? shelf.dataFolder : shelf.folder
    if (!existsSync(folder))
      throw new Refused('not-found', shelf.status().problem ?? 'No backup has been made yet')
    dialogs.reveal(folder)
  },
}
