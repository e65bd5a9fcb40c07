import Papa from 'papaparse'
import { ADDRESS, bare, most, turnedRound, unmarked, type IsKnown } from './cells'
import { isAside, isHeader, roleOf, soundsLikeTitle, type Role } from './headings'

export interface GridRow {
  readonly cells: readonly string[]
  /** A title, a header row or a remark. */
  readonly heading: boolean
}

/** Pasted text as a table, whatever shape it came in. */
export interface Grid {
  readonly rows: readonly GridRow[]
  /** Empty if there is none. */
  readonly header: readonly string[]
  readonly roles: readonly (Role | undefined)[]
}

/** A chat's copied message: "[12:30, 5/5/2026] Ann: I'm in", or "5/5/26, 12:30 - Ann: me too". */
const MESSAGE = /^(?:\[[^\]]*\d[:.]\d\d[^\]]*\]|[\d/.]+,? \d+:\d\d(?: ?[ap]m)? -) ([^:]+):.*/i
const RECIPIENT = new RegExp(
  String.raw`("[^"]*"|[^<>;@"]{0,80}?)\s?[<[(](?:mailto:)?(${ADDRESS.source})[>\])]|(${ADDRESS.source})`,
  'gu',
)
const MAIL_FIELD = /^(?:to|cc|bcc|from):\s*/i
/** A line drawn under a header. */
const RULE = /^[\s|:+]*[-=_][-=_\s|:+]*$/
/** What parts a name from the rest of its line in a chat or an aligned table. */
const GAP = /\s[-–—·]\s|:\s|\s{2,}(?=\d)|(?<=\d)\s{2,}/g

/** Longer than any name, so that one cut short here is still refused. */
const LONGEST_CELL = 700

const filled = (cells: readonly string[]) => cells.filter(Boolean)

/** Joiners stay, because some scripts and emoji are spelt with them. */
const tidy = (text: string) =>
  text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/ {3,}/g, '  ')
    .replace(/，|،|(?<!\d)、/g, ',')
    .replaceAll('；', ';')
    .replace(/^1[.)].* 2[.)].*/gm, (line) => line.replace(/ (?=\d+[.)] ?\p{L})/gu, '\n'))

function parse(text: string, delimiter: string): string[][] {
  const read = (quoteChar: string) =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', quoteChar })
  const quoted = read('"')
  // In `"Ace" Lee` the quotes are part of the name, and must not swallow the lines after it.
  const { data } = quoted.errors.length > 0 ? read('\0') : quoted
  return data.map((cells) =>
    cells.map((cell) => cell.slice(0, LONGEST_CELL).replace(/\s+/g, ' ').trim()),
  )
}

/** The people that a line names by the ways of mail and chat, if it is such a line. */
function senders(line: string): string[] | undefined {
  const message = MESSAGE.exec(line)
  if (message) return [message[1]!]
  if (/^@.* @/.test(line)) return line.split(/ (?=@)/)
  const field = line.replace(MAIL_FIELD, '')
  if (!field.includes('@') || field.replace(RECIPIENT, '').match(/[^\s,;]/)) {
    return field === line ? undefined : field.split(field.includes(';') ? ';' : ',').map(nameIn)
  }
  const found = [...field.matchAll(RECIPIENT)]
  return found.map(([, name = '', address, alone]) => nameIn(name) || (address ?? alone)!)
}

const nameIn = (recipient: string) => turnedRound(bare(recipient))

/** Text that is not from a spreadsheet, as rows of cells. */
function rowsOfLines(text: string, isKnown: IsKnown): GridRow[] {
  const given = filled(text.split('\n').map((line) => line.trim())).filter((one) => !RULE.test(one))
  const lines = unmarked(given, isKnown)
  const listed = lines.filter(({ marked }) => marked).length
  const lastListed = lines.findLastIndex(({ marked }) => marked)
  const isChat = given.some((line) => MESSAGE.test(line))
  const firstListed = lines.findIndex(({ marked }) => marked)
  // Round a numbered list, the other lines are the message that it came in.
  const isAround = (index: number) => listed > 1 && (index < firstListed || index > lastListed)

  const plain = lines
    .filter((_, index) => !isAround(index))
    .map(({ text }) => text.replace(/[\s,;]+$/, ''))
    .filter((line) => line && !isAside(line) && !senders(line) && !isKnown(line))
  const shared = (test: (line: string) => unknown) => plain.filter(test).length * 2 >= plain.length
  const delimiter = ['|', ';', ','].find((mark) => shared((line) => line.includes(mark)))
  const gaps = shared((line) => line.match(GAP))

  return lines.flatMap(({ text: line }, index): GridRow[] => {
    const people = senders(line)
    if (people) return people.map((name) => ({ cells: [name], heading: false }))
    if (isKnown(line)) return [{ cells: [line], heading: false }]
    // "Playing on Friday: Ann, Bo, Cy".
    const rest = plain.length === 1 ? line.replace(/^[^,;]*: (?=.*(?:[,;]| and ))/, '') : line
    const cells =
      gaps && rest === line && line.match(GAP)
        ? line.split(GAP).map((cell) => cell.slice(0, LONGEST_CELL).trim())
        : (parse(rest, delimiter ?? '\t')[0] ?? [])
    return [{ cells, heading: isChat || isAside(line) || isAround(index) }]
  })
}

export function gridOf(pasted: string, isKnown: IsKnown): Grid {
  const text = tidy(pasted)
  const all = text.includes('\t')
    ? parse(text, '\t').map((cells) => ({
        cells: cells.map((cell) => unmarked([cell], isKnown)[0]!.text),
        heading: isAside(filled(cells)[0] ?? ''),
      }))
    : rowsOfLines(text, isKnown)
  const rows = all.filter(({ cells }) => filled(cells).length > 0)

  const hasPlayer = ({ cells }: GridRow) => cells.some(isKnown)
  const isWide = ({ cells }: GridRow) => filled(cells).length > 1
  const isFigure = (cell = '') => /^[\d.,]+$/.test(cell)
  /** In any language, a header has a word above a column of figures. */
  const topsFigures = ({ cells }: GridRow, below: readonly GridRow[]) =>
    below.length > 1 &&
    !cells.some(isFigure) &&
    cells.some(
      (cell, at) => /\p{L}{2}/u.test(cell) && below.every((row) => isFigure(row.cells[at])),
    )
  const firstWide = rows.findIndex(isWide)
  const headerAt = rows.slice(0, 6).findIndex((row, index) => {
    if (hasPlayer(row)) return false
    if (index === firstWide && topsFigures(row, rows.slice(index + 1))) return true
    // Further down a plain list, "Who" is more likely a name than all above it are titles.
    const isHigh = isWide(row) || rows.slice(1, index).every(({ heading }) => heading)
    return isHigh && isHeader(row.cells)
  })
  const headerRow = rows[headerAt]?.cells ?? []
  // "Name" above "Lee, Ann" does not say which half is meant.
  const header = headerRow.length === 1 && firstWide >= 0 ? [] : headerRow
  const isHeaderRow = ({ cells }: GridRow) => cells.join() === headerRow.join()
  // Above a table, a line of one cell is a title whatever it says.
  const isTable = most(rows.slice(1), isWide)
  const standsApart = /^.+\n\s*\n(?:.+\n){2,}.+$/.test(text.trim())
  const isTitle = (row: GridRow, index: number) =>
    row.heading ||
    (index === 0 && standsApart && row.cells[0]!.includes(' ')) ||
    (!isWide(row) && (isTable || soundsLikeTitle(row.cells.join(' '))))
  const firstName = rows.findIndex((row, index) => !isTitle(row, index))

  return {
    header,
    roles: header.map(roleOf),
    rows: rows.map((row, index) => ({
      cells: row.cells,
      heading:
        !hasPlayer(row) &&
        (row.heading || isHeaderRow(row) || index < Math.max(headerAt, firstName)),
    })),
  }
}
