import { statSync } from 'node:fs'
import type { WithBackups } from './restore'
import { hasLog } from '../../store/database/database-files'
import { isEmpty } from '../../store/database/contents'

/** Long enough for the launch to be over. */
export const FIRST_AFTER_MS = 30_000
export const EVERY_MS = 15 * 60_000

/** Differs after any write to the club, by this run of the app or an earlier one. */
function stampOf(file: string): string {
  const stats = (hasLog(file) ? [file, `${file}-wal`] : [file]).map((each) => statSync(each))
  return stats.map(({ size, mtimeMs }) => `${size}@${mtimeMs}`).join(' ')
}

/** Checks the club and backs it up, if it has changed. With `closing`, the club is closed first. */
async function backUpChanges(
  { clubFile, backupFolder }: WithBackups,
  closing: boolean,
): Promise<void> {
  const { file, copies } = clubFile.world
  await clubFile.ready

  const worthKeeping = !clubFile.trouble && !isEmpty(clubFile.store)
  // Closing writes to the file, which the next launch would otherwise take for a change.
  if (closing) clubFile.close()
  if (!worthKeeping) return
  const stamp = stampOf(file)
  if (stamp === backupFolder.notes.all.backedUp && backupFolder.hasBackups) return
  await copies.run('check', undefined)
  await backupFolder.add('automatic')
  // One that missed the chosen folder is made again, until that is back.
  if (!backupFolder.problem) backupFolder.notes.record({ backedUp: stamp })
}

/** Starts the automatic backups. Returns a function that makes the last, and closes the club. */
export function keepBackingUp(
  club: WithBackups,
  onFault: (error: unknown) => void,
): () => Promise<void> {
  const { clubFile, backupFolder } = club
  let told: string | null = null

  async function round(closing = false): Promise<void> {
    try {
      await backupFolder.inTurn(() => backUpChanges(club, closing))
    } catch (error) {
      onFault(error)
      const known = await clubFile.explain(error)
      if (!clubFile.trouble) backupFolder.problem = (known ?? (error as Error)).message
    }
    // A problem is told once, and then stays on view in Settings.
    if (backupFolder.problem && backupFolder.problem !== told)
      clubFile.world.push({ type: 'warning', message: backupFolder.problem })
    told = backupFolder.problem
  }

  const timers = [setTimeout(round, FIRST_AFTER_MS), setInterval(round, EVERY_MS)]
  return () => {
    timers.forEach(clearTimeout)
    return round(true)
  }
}
