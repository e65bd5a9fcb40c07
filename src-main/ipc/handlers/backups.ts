import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { ClubState } from '#shared/backups'
import type { backupCalls } from '#shared/contract/backups'
import { dayOf } from '#shared/days'
import { Refused } from '#shared/result'
import { planLatest, planRestore, restorePlanned } from '../../club/backups/restore'
import type { Services } from '../services'
import { isEmpty } from '../../store/database/contents'
import { clubIdOf } from '../../store/database/label'
import type { Handlers } from '../handler'

const BACKUPS = { name: 'Dice Club backups', extensions: ['sqlite'] }

const clubState = ({ clubFile, backupFolder }: Services): ClubState => ({
  trouble: clubFile.trouble,
  welcome: !clubFile.trouble && !backupFolder.notes.all.welcomed && isEmpty(clubFile.store),
})

const backups = ({ clubFile, backupFolder }: Services) =>
  backupFolder.status(
    clubFile.trouble ? undefined : { id: clubIdOf(clubFile.store), empty: isEmpty(clubFile.store) },
  )

/** Checks the club through, and then has `copy` back it up. */
function backUpBy({ clubFile, backupFolder, progress }: Services, copy: () => Promise<void>) {
  const tell = progress('Backing up')
  tell(0)
  return backupFolder.inTurn(async () => {
    clubFile.mustBeOpen()
    await clubFile.world.copies.run('check', undefined)
    tell(0.4)
    await copy()
  })
}

export const backupHandlers: Handlers<typeof backupCalls> = {
  clubState,
  dismissWelcome: ({ backupFolder }) => backupFolder.notes.save({ welcomed: true }),

  async reopenClub(club) {
    if (club.clubFile.trouble) await club.clubFile.open()
    return clubState(club)
  },

  startAfresh: ({ clubFile }) => clubFile.startAfresh(),

  backups,

  async backUp(club) {
    await backUpBy(club, () => club.backupFolder.add('manual'))
    return backups(club)
  },

  async saveBackup(club) {
    const path = await club.dialogs.save(`dice-club-${dayOf(club.now())}.sqlite`, BACKUPS)
    if (!path) return null

    await backUpBy(club, () => club.backupFolder.saveAt(path))
    return basename(path)
  },

  async setBackupFolder(club, { to }) {
    const folder = to === 'usual' ? undefined : await club.dialogs.folder(club.backupFolder.folder)
    if (to === 'chosen' && !folder) return null
    await backUpBy(club, () => club.backupFolder.moveTo(folder, isEmpty(club.store)))
    return backups(club)
  },

  async planRestore(club, which) {
    const { backupFolder, dialogs } = club
    if ('name' in which) {
      const backup = backupFolder.list().find(({ name }) => name === which.name)
      if (!backup) throw new Refused('not-found', 'That backup is no longer there: choose another')
      club.progress('Checking the backup')(0)
      return planRestore(club, backup.path)
    }
    if (which.from === 'latest') return planLatest(club)
    const [path] = await dialogs.open(BACKUPS, { one: true, from: backupFolder.folder })
    if (!path) return null
    club.progress('Checking the backup')(0)
    return planRestore(club, path)
  },

  async restorePlanned(club) {
    await restorePlanned(club)
    club.pendingImport.close()
  },

  openFolder({ backupFolder, dialogs }, { of }) {
    const folder = of === 'data' ? backupFolder.dataFolder : backupFolder.folder
    if (!existsSync(folder))
      throw new Refused('not-found', backupFolder.status().problem ?? 'No backup has been made yet')
    dialogs.reveal(folder)
  },
}
