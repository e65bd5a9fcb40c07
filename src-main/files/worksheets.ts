import { isUtf8 } from 'node:buffer'
import { stringify } from 'csv-stringify/sync'
import iconv from 'iconv-lite'
import readExcelFile from 'read-excel-file/universal'
import { MOST_SHEET_BYTES, SHEET_ENDINGS, SHEET_TOO_LARGE, type Worksheet } from '#shared/files'
import { badFile } from './bad-file'

const NO_SHEET =
  'That is not a .csv or .xlsx file that can be read. Save it as one, with no password, or copy its cells'

async function workbookIn(bytes: Uint8Array): Promise<Worksheet[]> {
  const sheets = await readExcelFile(new Blob([bytes.slice()])).catch(() => {
    throw badFile(NO_SHEET)
  })
  const cast = { date: (date: Date) => date.toJSON()?.slice(0, 10) ?? '', boolean: String }
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: stringify(data, { delimiter: '\t', cast }),
  }))
}

function textIn(bytes: Uint8Array): string {
  // UTF-16 has a zero in every line break and comma, and text of one byte a letter has none.
  const text = iconv.decode(
    bytes,
    bytes.includes(0) ? 'utf16' : isUtf8(bytes) ? 'utf8' : 'windows-1252',
  )
  if (text.includes('\0')) throw badFile(NO_SHEET)
  return text
}

/** A file's worksheets that have anything in them, as the text that copying their cells would give. */
export async function worksheetsIn(name: string, bytes: Uint8Array): Promise<Worksheet[]> {
  if (bytes.length > MOST_SHEET_BYTES) throw badFile(SHEET_TOO_LARGE)
  if (!SHEET_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending))) throw badFile(NO_SHEET)
  const all = /\.(xls.?|ods)$/i.test(name)
    ? await workbookIn(bytes)
    : [{ name, text: textIn(bytes) }]
  const filled = all.filter(({ text }) => text.trim())
  if (filled.length === 0) throw badFile('That file is empty')
  return filled
}
