import { MOST_PASTED } from '#shared/names'
import { ok, refuse, type Result } from '#shared/result'
import { MARKER, most, squeezed, STAMP, type IsKnown } from './cells'
import { groupsIn, waysOf, type Role, type Way } from './roles'
import { cellsOf } from './split'
import { ASIDE, CLOSING, headingsIn, LEAD_IN, TITLE } from './words'

export interface Row {
  cells: string[]
  ticked: boolean
}

/** Every row of a pasted list, with a first guess at its ticks and roles for the organiser to change. */
export interface Sheet {
  readonly rows: Row[]
  readonly hasHeader: boolean
  /** Null until they have chosen one of the `ways`, where none is plainly meant. */
  roles: Role[] | null
  readonly ways: readonly Way[]
}

const TOO_MUCH = refuse(
  'bad-entrants',
  `A list can have ${MOST_PASTED.toLocaleString()} rows and 100 columns. Copy only the names that you need`,
)

/** A row's cells, those with something in them, and whether a blank line is above it. */
type Line = { cells: string[]; words: string[]; apart: boolean }

const isWide = ({ words }: Line) => words.length > 1
const isFigure = (cell = '') => /^[\d.,]+$/.test(cell)
/** With no "Player 2" beside it, "Player 1" is somebody. */
const headingsAlone = (cell: string) => (/\d/.test(cell) ? [] : headingsIn(cell))

/** The row near the top that has the most of a header's words, or -1. */
function headerOf(lines: Line[], isKnown: IsKnown): number {
  const [top, ...below] = lines.filter(isWide)
  const scores = lines.slice(0, 12).map((line) => {
    if (!isWide(line) || line.words.some(isKnown)) return 0
    const said = line.words.filter((cell) => headingsIn(cell).length > 0).length
    if (said > 1 || line.words.some((cell) => headingsAlone(cell).includes('name'))) return said
    // "Member" is a header only where it does not come again below.
    const isOnce = (cell: string) => below.every(({ words }) => !words.includes(cell))
    const heads = (cell: string) => headingsAlone(cell).includes('people') && isOnce(cell)
    if (line === top && line.words.some(heads)) return 1
    // In any language, a header has a word above a column of figures.
    const tops = (cell: string, at: number) =>
      /\p{L}{2}|#/u.test(cell) && below[1] && most(below, ({ cells }) => isFigure(cells[at]))
    return line === top && !line.cells.some(isFigure) && line.cells.some(tops) ? 0.5 : 0
  })
  return scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1
}

function ticksOf(lines: Line[], header: number, isKnown: IsKnown): boolean[] {
  const isChat = lines.some(({ words }) => STAMP.test(words[0]!))
  const isMarked = ({ words }: Line) => (isChat ? STAMP : MARKER).test(words[0]!)
  const isOut = ({ words }: Line) => words.some((cell) => CLOSING.test(cell) && !isKnown(cell))
  const isAside = (line: Line) =>
    ASIDE.test(line.words[0]!) ||
    (!isWide(line) && !isMarked(line) && LEAD_IN.test(line.words[0]!)) ||
    line.words.join() === lines[header]?.words.join()
  const isLoose = (line?: Line) => line && !isMarked(line) && !isAside(line) && !isOut(line)
  const [firstMarked, lastMarked] = [lines.findIndex(isMarked), lines.findLastIndex(isMarked)]
  const lastWide = most(lines, isWide) ? lines.findLastIndex(isWide) : Infinity
  let [begun, closed] = [false, false]

  return lines.map((line, at) => {
    const [first = '', next] = [line.words[0], lines[at + 1]]
    closed ||= begun && !isWide(line) && isOut(line)
    if (at <= header || closed || isOut(line) || (isChat && !isMarked(line))) return false
    const standsApart = first.includes(' ') && next?.apart && lines[at + 3]?.apart === false
    const isTitle = !begun && (TITLE.test(first) || standsApart || headingsAlone(first).length > 0)
    const isFootnote = at > lastWide && lines.slice(lastWide + 1, at + 1).some(({ apart }) => apart)
    // A line by itself, before or after a numbered list, is the message that the list came in.
    const inRun = (!line.apart && isLoose(lines[at - 1])) || (!next?.apart && isLoose(next))
    const isAround = lastMarked > firstMarked && (at < firstMarked || at > lastMarked) && !inRun
    const isName = !isAround && !isFootnote && !(isTitle && !isWide(line) && !isMarked(line))
    return (line.words.some(isKnown) || (isName && !isAside(line))) && (begun = true)
  })
}

/** Lays out text from a spreadsheet, a mail or a chat. `isKnown` tells the club's players. */
export function readSheet(text: string, pairs: boolean, isKnown: IsKnown): Result<Sheet> {
  // Before any real work, and with room for cells of several lines.
  if (text.length > 1e6 || /^.{60000}/m.test(text)) return TOO_MUCH
  if (text.split(/^[\t ,;]*[^\s,;]/m).length > 4 * MOST_PASTED) return TOO_MUCH
  // A cell is cut well past the longest name, so that it is still refused.
  const given = cellsOf(text, isKnown).map((row) => row.map((cell) => squeezed(cell.slice(0, 300))))
  const filled = given.flatMap((cells) => cells.flatMap((cell, at) => (cell ? at : [])))
  const used = [...new Set(filled)].sort((a, b) => a - b)
  if (used.length > 100) return TOO_MUCH
  const lines = given.flatMap((row, at) => {
    const [cells, words] = [used.map((column) => row[column] ?? ''), row.filter(Boolean)]
    return words.length > 0 ? { cells, words, apart: !given[at - 1]?.some(Boolean) } : []
  })
  if (lines.length > MOST_PASTED) return TOO_MUCH
  if (lines.length === 0) return refuse('bad-entrants', 'There are no names in that')

  const header = headerOf(lines, isKnown)
  const rows = ticksOf(lines, header, isKnown).map((ticked, at) => ({ ...lines[at]!, ticked }))
  const body = rows.filter(({ ticked }) => ticked).map(({ cells }) => cells)
  const ways = waysOf(lines[header]?.cells ?? used.map(() => ''), body, pairs, isKnown)
  const namesBy = ({ roles }: Way) => body.flatMap((row) => groupsIn(row, roles, isKnown).flat())
  const findPlayers = ways.filter((way) => ways.length > 1 && most(namesBy(way), isKnown))
  const [plain, other] = findPlayers.length > 0 ? findPlayers : ways
  return ok({ rows, hasHeader: header >= 0, ways, roles: other ? null : [...plain!.roles] })
}
