import type { Cell } from '#shared/contract/files'
import { number } from '../../ui/format'
import type { Sheet } from '../../ui/sheets'

export const isBlank = (cell?: Cell) => (cell ?? '') === ''

export const shown = (cell: Cell) => (typeof cell === 'number' ? number(cell) : (cell ?? ''))

/** For people to read. A file keeps every column, for the formulas that point at them. */
export function withoutEmptyColumns(sheet: Sheet): Sheet {
  const used = sheet.columns.map((_, at) => sheet.rows.some((row) => !isBlank(row[at])))
  const isUsed = (_: unknown, at: number) => used[at]
  const rows = sheet.rows.map((row) => row.filter(isUsed))
  return { ...sheet, columns: sheet.columns.filter(isUsed), rows }
}
