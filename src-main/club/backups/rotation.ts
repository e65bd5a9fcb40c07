import type { Backup } from '#shared/backups'
import { dayOf } from '#shared/days'

/** The newest backup is kept from each of so many moments, days and months that have one. */
const KEPT: readonly [most: number, period: (at: number) => unknown][] = [
  [5, (at) => at],
  [7, dayOf],
  [6, (at) => dayOf(at).slice(0, 7)],
]

/** Which of some backups, newest first, have had their day. Only automatic ones ever have. */
export function expired<Each extends Backup>(backups: readonly Each[]): Each[] {
  const automatic = backups.filter(({ kind }) => kind === 'automatic')
  const kept = KEPT.flatMap(([most, period]) =>
    [...Map.groupBy(automatic, ({ at }) => period(at)).values()]
      .slice(0, most)
      .map(([newest]) => newest),
  )
  return automatic.filter((backup) => !kept.includes(backup))
}
