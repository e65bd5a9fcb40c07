/** What people put round a name in a list, and how to get the name back out. */

export type IsKnown = (name: string) => boolean

export const ADDRESS = /[^\s<>,;:"()[\]@]{1,64}@[^\s<>,;:"()[\]@]{1,100}\.\p{L}{2,}/u
/** What a chat puts before a copied message: "[12:30, 5/5/2026] " or "5/5/26, 12:30 - ". */
export const STAMP = /^(?:\[[^\]]{0,20}\d[:.]\d\d[^\]]{0,20}\]|[\d/.]+,? \d+:\d\d(?: ?[ap]m)? -) /i

const EMOJI = String.raw`(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f|\u200d|✓)+`
const BULLET = String.raw`[-*+>~•◦‣⁃▪■□●○·–—→☐\uf0a7\uf0b7]|\[[ x]?\]|${EMOJI}`
const NUMBER = String.raw`(?:(?:team|pair) ?)?\d{1,4}(?:[.)、]|\s?[-–:]\s|(?:st|nd|rd|th)\b[.:]?)(?!\d)|\(\d{1,4}\)|#\d{1,4}\b[.:]?|(?:\d\ufe0f?\u20e3)+|[①-⑳]|[a-z]\)`
export const MARKER = new RegExp(String.raw`^(?:(?:${BULLET})\s+|(?:${NUMBER})\s*)+`, 'iu')

/** What parts a name from a remark on the same line. */
export const GAP = /\s[-–—·]\s|:\s/
const REMARK = new RegExp(
  String.raw`\s*\([^()]*\)|\s\[[^[\]]*\]|\s<?${ADDRESS.source}>?|\s\+?\d[\d -]{7,}|\s\+\d$|(?<=[\p{L}.*])(?:\s?${EMOJI})+`,
  'gu',
)
const PAIRING =
  /\s[&+/]\s|(?:^|\s)and\s|(?<=\p{L}{2})[&+/](?=\p{L}{2})|(?<=^\D+ \D+), (?=\D+ \D+$)/iu
const NOBODY =
  /^(?:[-–—?.\s]*|tb[acd]|t\.b\.[acd]\.?|#?n\/a|none|null|nobody|any(?:one)?|bye|vacant|(?:needs?|no|looking for|find me) (?:an? )?(?:one|partner)|partner (?:needed|wanted|tb[acd]))[?!]?$/i

export const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim()

/** "ann.lee@example.org" is Ann Lee. */
function nameInAddress(text: string): string {
  if (text.match(ADDRESS)?.[0] !== text) return text
  const words = text.split(/[@+]/)[0]!.split(/[._]+/)
  return words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ')
}

/** Without quotes, stars, stray commas, or the apostrophe that marks a spreadsheet's cell as text. */
const bare = (text: string) =>
  text
    .replace(/^[ ,;]+|[ ,;]+$|(?<=\p{Ll}{2}|^\p{L}{2})[.!]$/gu, '')
    .replace(/^(\*{1,2}|["'])(.+)\1$|^[“‘](.+)[”’]$/u, '$2$3')
    .replace(/^@(?=\p{L})|^'(?=[=+@-]|.*\d)/u, '')

/** "Lee, Ann" is Ann Lee, and so is "Ann Lee, paid". */
const turnedRound = (text: string) =>
  text
    .replace(/(?<=^\p{Lu}.* .*), \p{Ll}.*/u, '')
    .replace(/^([^,]+), ?(?!\s|(?:Jr|Sr|II|III|PhD)\b)([^,]+)$/u, '$2 $1')

/** The people in a cell, with '' for a place that is kept for nobody yet. A player's name stands as it is. */
export function peopleIn(cell: string, isKnown: IsKnown): string[] {
  const through = (given: string, ...steps: ((text: string) => string)[]) =>
    steps.reduce((text, step) => (isKnown(text) ? text : step(text).trim()), given)
  const text = through(
    squeezed(cell),
    (text) => text.replace(STAMP, '').replace(MARKER, ''),
    (text) => text.replace(/\([^()]*\)/g, (aside) => aside.replace(GAP, ' ')).split(GAP)[0]!,
    (text) => text.replace(REMARK, ''),
  )
  return (isKnown(text) ? [text] : text.split(PAIRING).filter(Boolean)).map((one) =>
    through(one.trim(), bare, nameInAddress, turnedRound, (text) => text.replace(NOBODY, '')),
  )
}

/** Not a figure, a date, an address or a yes or no. */
export const couldBeName = (cell: string) =>
  /^\D*\p{L}\D*$/u.test(cell.replace(STAMP, '').replace(MARKER, '').replace(REMARK, '')) &&
  !/^(?:yes|no|[a-z][.)]?|true|false|(?:un)?paid|maybe|\S+@\S+)$/i.test(cell)

export const most = <T>(items: readonly T[], test: (item: T) => unknown) =>
  items.filter(test).length > items.length / 2
