/** What people put round a name in a list, and how to get the name back out. */

export type IsKnown = (name: string) => boolean

export const ADDRESS = /[^\s<>,;:"()[\]@]{1,64}@[^\s<>,;:"()[\]@]{1,100}\.\p{L}{2,}/u

const BULLET = String.raw`[-*+>~•◦‣⁃▪■□●○·–—→☐✓\uf0a7\uf0b7]|\[[ x]?\]|\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?`
const NUMBER = String.raw`\d{1,4}(?:[.)、]|\s?[-–:]\s|(?:st|nd|rd|th)\b[.:]?)(?!\d)|\(\d{1,4}\)|#\d{1,4}\b[.:]?|(?:\d\ufe0f?\u20e3)+|[①-⑳]|[a-z]\)`

/** A number or a bullet that can be nothing else. */
const MARKER = new RegExp(String.raw`^(?:(?:${BULLET})\s+|(?:${NUMBER})\s*)+(?=\S|$)`, 'iu')
/** One that could begin a name, as in "50 Cent" or "-Bo", unless the other lines have one too. */
const LOOSE_MARKER = new RegExp(String.raw`^(?:\d{1,4}\s+|@|${BULLET})(?=\p{L})`, 'u')

/** A remark in brackets, an address, a telephone number or a tick after a name. */
const REMARK = new RegExp(
  String.raw`(?:\s*\([^()]*\)|\s+\[[^[\]]*\]|\s+<?${ADDRESS.source}>?|\s+\+?\d[\d ()-]{7,}|\s+(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f|\u200d|✓)+)$`,
  'u',
)

export const most = <T>(items: readonly T[], test: (item: T) => unknown) =>
  items.filter(test).length > items.length / 2

/** Says which of these lines are numbered or bulleted, and gives each without its marker. */
export function unmarked(lines: readonly string[], isKnown: IsKnown) {
  const loose = lines.length > 1 && most(lines, (line) => LOOSE_MARKER.test(line))
  return lines.map((line) => {
    if (isKnown(line) || /^\*.*\*$/.test(line)) return { text: line, marked: false }
    const bare = line.replace(MARKER, '')
    const text = loose && bare === line ? line.replace(LOOSE_MARKER, '') : bare
    return { text, marked: text !== line }
  })
}

/** "ann.lee@example.org" is Ann Lee. */
function nameInAddress(address: string): string {
  const words = address.split(/[@+]/)[0]!.split(/[._]+/)
  return words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ')
}

/** A cell without its quotes, stars and stray commas. */
export function bare(cell: string): string {
  const text = cell
    .replace(/\s+/g, ' ')
    .replace(/^[ ,;]+|[ ,;]+$/g, '')
    .replace(/^(\*{1,2}|["'])(.+)\1$|^[“‘](.+)[”’]$/u, '$2$3')
    .replace(/^@(?=\p{L})/u, '')
    .trim()
  return text.match(ADDRESS)?.[0] === text ? nameInAddress(text) : text
}

export function withoutRemarks(name: string): string {
  const shorter = name.replace(REMARK, '')
  return shorter === name || shorter === '' ? name : withoutRemarks(bare(shorter))
}

/** "Ann & Bo", "Ann/Bo", "Ann + Bo" and "Ann and Bo" are two people each. */
export const peopleIn = (cell: string) =>
  cell
    .split(/\s[&+/]\s|\sand\s|(?<=\p{L}{2})[&+/](?=\p{L}{2})/iu)
    .map(bare)
    .filter(Boolean)

/** "Lee, Ann" as "Ann Lee", and without any remark that would end up in the middle. */
export function turnedRound(name: string): string {
  const halves = withoutRemarks(name).match(/^([^,]+), ?(?!(?:Jr|Sr|II|III|PhD)\b)([^,]+)$/u)
  return halves ? `${halves[2]} ${halves[1]}` : name
}

/** Not a figure, a date, an address or a yes or no. */
export const couldBeName = (cell: string) =>
  /\p{L}/u.test(cell) &&
  !/^(?:yes|no|[xyn]|[a-z][.)]|true|false|paid|maybe|\d+(?:st|nd|rd|th| ?pts?)|(?:won|lost|played|seed) \d.*)$/i.test(
    cell,
  ) &&
  cell.match(ADDRESS)?.[0] !== cell
