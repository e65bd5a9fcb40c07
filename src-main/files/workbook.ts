import writeXlsxFile, { type Cell as XlsxCell } from 'write-excel-file/universal'
import type { Cell } from '#shared/contract/files'

interface Table {
  readonly name: string
  /** The first is the header. */
  readonly rows: readonly (readonly Cell[])[]
}

const WIDEST = 70

/** A worksheet's name has at most 31 characters, not these ones, and is not "History". */
function sheetName({ name }: Table, index: number, tables: readonly Table[]): string {
  const fit = (text: string) =>
    text
      .replace(/[[\]\\/:*?'\p{Cc}]/gu, ' ')
      .slice(0, 26)
      .toWellFormed()
      .trim()
  const taken = ['', 'History', ...tables.slice(0, index).map((table) => fit(table.name))]
  const clash = taken.some((other) => other.toLowerCase() === fit(name).toLowerCase())
  return clash ? `${fit(name)} (${index + 1})`.trim() : fit(name)
}

/** Text has the text format too, so that it is still text after someone edits the cell. */
function cellOf(cell: Cell, bold: boolean): XlsxCell {
  if (typeof cell !== 'string') return cell
  // The file format would read _x0041_ as the letter A.
  const value = cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
  return { value, type: String, format: '@', ...(bold && { fontWeight: 'bold' }) }
}

/** An .xlsx file with a worksheet for each table. */
export async function workbookOf(tables: readonly Table[]): Promise<Uint8Array> {
  const sheets = tables.map((table, index) => {
    const { rows } = table
    const longest = (at: number) =>
      rows.reduce((most, row) => Math.max(most, String(row[at] ?? '').length), 0)
    return {
      sheet: sheetName(table, index, tables),
      data: rows.map((row, line) => row.map((cell) => cellOf(cell, line === 0))),
      columns: rows[0]?.map((_, at) => ({ width: Math.min(longest(at) + 3, WIDEST) })),
      stickyRowsCount: 1,
    }
  })
  return (await writeXlsxFile(sheets).toBlob()).bytes()
}
