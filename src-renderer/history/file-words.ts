import type { Exported, Imported, OpenedFiles } from '#shared/files'
import { count } from '#shared/words'

const RESERVED = "further than an event's game or a daily run here, which only play can finish"

const said = (parts: readonly (string | false)[], between: string) =>
  parts.filter(Boolean).join(between)

export function openedWords({ names, count: all, fresh, updated, reserved }: OpenedFiles): string {
  const known = all - fresh - reserved
  return said(
    [
      `${names.join(', ')}: ${count(all, 'game')}, with every move checked.`,
      known > 0 && `${count(known, 'is', 'are')} already in the club.`,
      updated > 0 && `${count(updated, 'brings', 'bring')} an unfinished game up to date.`,
      reserved > 0 && `${count(reserved, 'goes', 'go')} ${RESERVED}.`,
      fresh > 0 && 'Imported games are unrated, and on no leaderboard.',
    ],
    ' ',
  )
}

export const importedWords = ({ added, updated, known, reserved }: Imported) =>
  said(
    [
      `Imported ${count(added + updated, 'game')}`,
      updated > 0 && `${count(updated, 'was', 'were')} here unfinished`,
      known > 0 && `${count(known, 'was', 'were')} already here`,
      reserved > 0 && `${count(reserved, 'was', 'were')} left to be finished here`,
    ],
    '; ',
  )

export const exportedWords = ({ count: saved, sealed, typed, files }: Exported) =>
  said(
    [
      `Saved ${count(saved, 'game')} in ${files.join(', ')}`,
      sealed > 0 && `${count(sealed, 'daily run')} must wait until the day has ended`,
      typed > 0 && `${count(typed, 'typed result has', 'typed results have')} no moves to save`,
    ],
    '; ',
  )
