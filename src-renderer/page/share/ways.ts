import type { Result } from '#shared/result'
import { count } from '#shared/words'
import { call } from '../../services/bridge'
import { useNotices } from '../../ui/notices'
import { withoutEmptyColumns } from './cells'
import { htmlOf, textOf } from './clipboard'
import { pictureOf } from './picture'
import type { Handout, Sheet } from '../../ui/sheets'

/** A longer picture passes what a canvas can hold, and a longer print-out is a ream of paper. */
const MOST_ROWS = { picture: 400, 'print-out': 5000 }

const forReading = (handout: Handout): Handout => ({
  ...handout,
  sheets: handout.sheets.map(withoutEmptyColumns),
})

const nameOf = ({ title, sheets }: Handout) =>
  [...new Set([title, sheets.length === 1 ? sheets[0]!.title : title])].join(' ')

const withHeader = ({ columns, rows }: Sheet) => [
  columns.map(({ name }) => name),
  ...rows.map((row) => [...row]),
]

function tellSaved(saved: Result<string | null>): void {
  if (saved.ok && saved.value) useNotices().tell(`Saved ${saved.value}`)
}

function fits({ sheets }: Handout, way: keyof typeof MOST_ROWS): boolean {
  const rows = sheets.reduce((sum, { rows, bracket }) => sum + (bracket ? 0 : rows.length), 0)
  if (rows <= MOST_ROWS[way]) return true
  useNotices().warn(
    `A ${way} holds up to ${count(MOST_ROWS[way], 'row')}, and this has ${rows.toLocaleString()}. Save it as a spreadsheet instead`,
  )
  return false
}

/** Not by `navigator.clipboard`, which parses the HTML under the page's ban on inline styles. */
export function copy(handout: Handout): void {
  const read = forReading(handout)
  function fill(event: ClipboardEvent): void {
    event.preventDefault()
    event.clipboardData!.setData('text/html', htmlOf(read))
    event.clipboardData!.setData('text/plain', textOf(read))
  }
  document.addEventListener('copy', fill)
  const copied = document.execCommand('copy')
  document.removeEventListener('copy', fill)
  if (copied) useNotices().tell('Copied. Paste it into a spreadsheet, a mail or a chat')
  else useNotices().warn('Nothing was copied. Save it as a spreadsheet instead')
}

export async function savePicture(handout: Handout): Promise<void> {
  if (!fits(handout, 'picture')) return
  const png = await pictureOf(forReading(handout))
  tellSaved(await call('exportPicture', { name: nameOf(handout), png }))
}

export const printable = (handout: Handout) =>
  fits(handout, 'print-out') ? forReading(handout) : null

// These two take what `PrintedPages` has laid out.
export const print = () => call('print')

export const savePdf = async (handout: Handout) =>
  tellSaved(await call('exportPdf', { name: nameOf(handout) }))

export async function saveSpreadsheet(handout: Handout): Promise<void> {
  const tables = handout.sheets.map((sheet) => ({ name: sheet.title, rows: withHeader(sheet) }))
  tellSaved(await call('exportWorkbook', { name: nameOf(handout), tables }))
}

/** A comma file has one sheet, so several tables follow each other, each under its title. */
export async function saveCsv(handout: Handout): Promise<void> {
  const { sheets } = handout
  const rows =
    sheets.length === 1
      ? withHeader(sheets[0]!)
      : sheets.flatMap((sheet) => [[], [sheet.title], ...withHeader(sheet)]).slice(1)
  tellSaved(await call('exportTable', { name: nameOf(handout), rows }))
}
