import { statSync } from 'node:fs'
import type { Backing } from './restore'
import { hasLog } from '../../store/club-file'
import { isEmpty } from '../../store/contents'

/** Long enough for the launch to be over. */
export const FIRST_AFTER_MS = 30_000
export const EVERY_MS = 15 * 60_000

/** Differs after any write to the club, by this run of the app or an earlier one. */
function stampOf(file: string): string {
  const stats = (hasLog(file) ? [file, `${file}-wal`] : [file]).map((each) => statSync(each))
  return stats.map(({ size, mtimeMs }) => `${size}@${mtimeMs}`).join(' ')
}

/** Checks the club and backs it up, if it has changed. With `closing`, the club is closed first. */
async function backUpChanges({ keeper, shelf }: Backing, closing: boolean): Promise<void> {
  const { file, copies } = keeper.world
  await keeper.ready
  // Backups of an empty club would only push better ones out.
  const worthKeeping = !keeper.trouble && !isEmpty(keeper.store)
  // Closing writes to the file, which the next launch would otherwise take for a change.
  if (closing) keeper.close()
  if (!worthKeeping) return
  const stamp = stampOf(file)
  if (stamp === shelf.notes.backedUp && shelf.list().length > 0) return
  await copies.run('check', undefined)
  await shelf.add('automatic')
  // One that missed the chosen folder is made again, until that is back.
  if (!shelf.problem) shelf.note({ backedUp: stamp })
}

/** Starts the automatic backups. Returns a function that makes the last, and closes the club. */
export function keepBackingUp(
  club: Backing,
  onFault: (error: unknown) => void,
): () => Promise<void> {
  const { keeper, shelf } = club
  let told: string | null = null

  async function round(closing = false): Promise<void> {
    try {
      await shelf.inTurn(() => backUpChanges(club, closing))
    } catch (error) {
      onFault(error)
      const known = await keeper.explain(error)
      if (!keeper.trouble) shelf.problem = (known ?? (error as Error)).message
    }
    // A problem is told once, and then stays on view in Settings.
    if (shelf.problem && shelf.problem !== told)
      keeper.world.push({ type: 'warning', message: shelf.problem })
    told = shelf.problem
  }

  const timers = [setTimeout(round, FIRST_AFTER_MS), setInterval(round, EVERY_MS)]
  return () => {
    timers.forEach(clearTimeout)
    return round(true)
  }
}
