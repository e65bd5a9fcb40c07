import { MOST_PASTED, nameKey } from '#shared/names'
import { ok, refuse, type Result } from '#shared/result'
import { bare, couldBeName, most, peopleIn, turnedRound, withoutRemarks } from './cells'
import type { IsKnown } from './cells'
import { gridOf, type Grid } from './grid'

export interface Line {
  /** One person, or a pair. */
  readonly names: readonly string[]
  readonly heading: boolean
}

/** One way to take a pasted list. */
export interface Reading {
  readonly name: string
  readonly lines: readonly Line[]
}

export interface PastedList {
  /** The likeliest first. */
  readonly readings: readonly Reading[]
  /** Whether the first is plainly what was meant. If not, the organiser is asked. */
  readonly sure: boolean
}

/** A reading, as what it takes from a row's cells. `plain` is set where the list's shape points to it. */
interface Way {
  readonly name: string
  readonly take: (cells: readonly string[]) => string[]
  readonly plain?: boolean
}

/** Far more than a row of any list of people, and few enough to read at once. */
const LONGEST_LINE = 50_000
const LONGEST_TEXT = 500_000

/** As many as are offered to choose from. */
const MOST_COLUMNS = 10

const FIGURES = /(?<=\p{L})(?: \d+)+$/u

const TOO_MANY = refuse(
  'bad-entrants',
  `That is more than a list of ${MOST_PASTED.toLocaleString()} rows. Copy only the names that you need`,
)

const hasSpace = (cell: string) => cell.includes(' ')

function waysOf({ rows, header, roles }: Grid, pairs: boolean): Way[] {
  const body = rows.filter(({ heading }) => !heading).map(({ cells }) => cells)
  const cellsOf = (at: number) => body.map((cells) => cells[at] ?? '').filter(Boolean)
  const width = Math.max(0, ...body.map(({ length }) => length))
  const used = [...Array(width).keys()].filter((at) => cellsOf(at).length > 0)
  const named = used.filter((at) => roles[at] === 'name' || most(cellsOf(at), couldBeName))
  const columns = named.length > 0 ? named : used

  const pick = (cells: readonly string[], ...at: number[]) =>
    at.map((one) => cells[one] ?? '').filter(Boolean)
  const column = (at: number, plain: boolean): Way => ({
    name: header[at] || `Column ${at + 1}`,
    take: (cells) => pick(cells, at),
    plain,
  })
  const joined = (name: string, first: number, last: number, plain = false): Way => ({
    name,
    take: (cells) => [pick(cells, first, last).join(' ')],
    plain,
  })
  const everyCell = (plain: boolean, from = columns): Way => ({
    name: pairs && from.length === 2 ? 'Each row is a pair' : 'Each is a person',
    take: (cells) => pick(cells, ...from).map(turnedRound),
    plain,
  })
  const commaIn = (at: number) => most(cellsOf(at), (cell) => turnedRound(cell) !== cell)
  const turned = (at: number, plain: boolean): Way[] =>
    commaIn(at)
      ? [{ name: 'Last name, first name', take: (row) => pick(row, at).map(turnedRound), plain }]
      : []

  const [name, first, last, partner] = (['name', 'first', 'last', 'partner'] as const).map((role) =>
    roles.indexOf(role),
  ) as [number, number, number, number]
  const each = (plain = -1) =>
    columns
      .filter((at, index) => at === plain || index < MOST_COLUMNS)
      .map((at) => column(at, at === plain))
  // Beside a first name, "Name" is the last; beside a last name, it is the first.
  const [given, family] = [first < 0 ? name : first, last < 0 ? name : last]
  if (given >= 0 && family >= 0 && given !== family) {
    return [joined('First and last name', given, family, true), ...each()]
  }
  if (name >= 0 && partner >= 0) return [everyCell(true, [name, partner]), ...each()]
  const titled = Math.max(given, family)
  if (titled >= 0) return [...turned(titled, true), ...each(titled)]

  const [left = 0, right] = columns
  if (right === undefined && body.length > 1 && most(cellsOf(left), (cell) => FIGURES.test(cell))) {
    const take = (cells: readonly string[]) =>
      pick(cells, left).map((one) => one.replace(FIGURES, ''))
    return [
      { ...column(left, false), name: 'As written' },
      { name: 'Without the figures', take },
    ]
  }
  if (right === undefined) return [...turned(left, true), column(left, true)]
  const fullNames = columns.filter((at) => most(cellsOf(at), hasSpace))
  const isTwo = columns.length === 2
  const halves = [
    joined('First name, last name', left, right),
    joined('Last name, first name', right, left),
  ]
  if (body.length === 1) {
    const whole = used.length === columns.length || !isTwo
    const people = !isTwo || fullNames.includes(right) || peopleIn(body[0]![right]!).length > 1
    return [everyCell(people, whole ? used : columns), ...(people ? [] : halves)]
  }
  // Lines of names that run on, as against a table's even rows.
  const counts = new Set(body.map((cells) => cells.filter(Boolean).length))
  const runsOn = counts.size > 1 && !isTwo && used.length === columns.length && header.length === 0
  const repeats = (at: number) => new Set(cellsOf(at)).size <= cellsOf(at).length / 2
  const varied = columns.filter((at) => !repeats(at) && roles[at] !== 'other')
  const only =
    varied.length === 1 ? varied[0] : fullNames.join() === String(left) ? left : undefined
  const arePairs = pairs && isTwo && fullNames.length === 2
  return [...each(only), everyCell(only === undefined && (runsOn || arePairs)), ...halves]
}

function linesOf({ rows }: Grid, { take }: Way, pairs: boolean, isKnown: IsKnown): Line[] {
  const people = (cell: string) => {
    // The last of "Ann, Bo, and Cy."
    const text = bare(cell).replace(/^(?:and|&) |(?<=\p{Ll}{2}|^\p{L}{2})[.!]$/gu, '')
    return isKnown(cell) ? [cell] : isKnown(text) ? [text] : peopleIn(text)
  }
  const lines = rows.flatMap(({ cells, heading }): Line[] => {
    const whole = cells.filter(Boolean).join(' ')
    if (heading) return [{ names: [bare(take(cells).join(' ') || whole)], heading }]
    const groups = (cells.length === 1 && isKnown(whole) ? [whole] : take(cells)).map(people)
    const names = groups.flat()
    const entrants = !pairs ? names.map((one) => [one]) : names.length === 2 ? [names] : groups
    return entrants.filter(({ length }) => length > 0).map((names) => ({ names, heading }))
  })

  // In "Ann (Sales)" and "Ann (Legal)", the remark is what tells two people apart.
  const keys = new Set(lines.flatMap(({ names }) => names.map(nameKey)))
  const alike = Map.groupBy(keys, withoutRemarks)
  const isNeeded = (name: string) =>
    name.endsWith(')') && alike.get(withoutRemarks(nameKey(name)))!.length > 1
  const plain = (name: string) => (isKnown(name) || isNeeded(name) ? name : withoutRemarks(name))
  return lines.map(({ names, heading }) => ({ names: names.map(plain), heading }))
}

/** Finds the people in text from a spreadsheet, a mail or a chat. `isKnown` tells the club's players. */
export function readList(text: string, pairs: boolean, isKnown: IsKnown): Result<PastedList> {
  if (text.length > LONGEST_TEXT) return TOO_MANY
  const given = text.split(/[\r\n]/).filter((line) => line.trim())
  if (given.length > MOST_PASTED || given.some(({ length }) => length > LONGEST_LINE)) {
    return TOO_MANY
  }
  const grid = gridOf(text, isKnown)
  if (grid.rows.some(({ cells }) => cells.length > MOST_PASTED)) return TOO_MANY

  const all = waysOf(grid, pairs).map((way) => {
    const lines = linesOf(grid, way, pairs, isKnown)
    const names = lines.flatMap(({ names, heading }) => (heading ? [] : names))
    const known = names.filter(isKnown).length
    return { ...way, lines, known: known * 2 >= names.length ? known : 0 }
  })
  // The list's own shape comes first, and then whichever reading finds the club's players.
  const [best, next] = all.sort(
    (a, b) => Number(b.plain ?? false) - Number(a.plain ?? false) || b.known - a.known,
  )
  if (!best || best.lines.length === 0) return refuse('bad-entrants', 'There are no names in that')
  if (best.lines.length > MOST_PASTED) return TOO_MANY
  return ok({
    readings: all.map(({ name, lines }) => ({ name, lines })),
    sure: Boolean(best.plain) || !next || best.known > next.known,
  })
}
