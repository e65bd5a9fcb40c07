import addresses from 'email-addresses'
import Papa from 'papaparse'
import { couldBeName, GAP, MARKER, most, STAMP, type IsKnown } from './cells'
import { ASIDE, CLOSING, headingsIn, LEAD_IN } from './words'

const MAIL_FIELD = /^(?:to|cc|bcc|from):\s*/i
/** A number or a bullet that could begin a name, as in "50 Cent", unless most lines have one. */
const LOOSE_MARKER = /^(?:\d{1,4} |[-*•])(?=\p{L})/u

/** Joiners stay, because some scripts and emoji are spelt with them. */
const tidy = (text: string) =>
  text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}+/gu, (gap) => '  '.slice(0, gap.length))
    .replace(/^ +| +$/gm, '')
    .replace(/，|،|(?<!\d)、/g, ',')
    .replaceAll('；', ';')
    .replace(/^(?:1[.)].* 2[.)]|@).*/gm, (line) => line.replace(/ (?=@|\d+[.)] ?\p{L})/gu, '\n'))

function parse(text: string, delimiter: string): string[][] {
  const read = (quoteChar: string) =>
    Papa.parse<string[]>(text, { delimiter, quoteChar, newline: '\n' })
  const quoted = read('"')
  // In `"Ace" Lee` the quotes are part of the name, and must not swallow the lines after it.
  return (quoted.errors.length > 0 ? read('\0') : quoted).data
}

/** The people on a mail's address line, if this is one. */
function recipients(line: string): string[] | undefined {
  const parts = line.replace(MAIL_FIELD, '').replace(/[,;]$/, '').split(';')
  const options = { rfc6532: true, commaInDisplayName: true }
  const found = parts.map((input) => addresses.parseAddressList({ input, ...options }))
  if (!MAIL_FIELD.test(line) && !found.some(Boolean)) return undefined
  return parts.flatMap(
    (part, at) =>
      found[at]?.map((one) => one.name ?? ('address' in one ? one.address : '')) ??
      (parts.length > 1 ? part : parse(part, ',').flat()),
  )
}

/** A tab where a dash, a colon or the spaces of an aligned table part a line. */
function withTabs(line: string): string {
  const marker = line.match(MARKER)?.[0] ?? ''
  const rest = line.slice(marker.length).replace(/(?<=\d) {2}| {2}(?=\d)/g, '\t')
  return marker + (rest.includes('(') ? rest : rest.replace(GAP, '\t'))
}

const isListed = (line: string) =>
  /[^\s,;]/.test(line) && ![ASIDE, CLOSING, LEAD_IN].some((words) => words.test(line))
const isMail = (line: string) =>
  MAIL_FIELD.test(line) || /^[^\t]*<\S+@|^\S+@\S+[,;] \S+@/.test(line)

/** Pasted text as rows of cells, whatever shape it came in. */
export function cellsOf(pasted: string, isKnown: IsKnown): string[][] {
  let lines = tidy(pasted).split('\n')
  if (lines.some((line) => STAMP.test(line))) return lines.map((line) => [line])
  if (!pasted.includes('\t') && lines.some(isMail))
    return lines.flatMap((line) => recipients(line) ?? line).map((one) => [one])

  const [, second] = lines.filter(isListed)
  // "Playing on Friday: Ann, Bo, Cy".
  if (!second)
    lines = lines.flatMap((line) => line.split(/(?<=^[^,;\t]{1,80}:) (?=.*(?:[,;&]| and ))/))
  else if (most(lines.filter(isListed), (line) => LOOSE_MARKER.test(line)))
    lines = lines.map((line) => line.replace(LOOSE_MARKER, (mark) => mark.replace(' ', '.') + ' '))

  // The mark that parts the most lines, and at least half of them. '' stands for `withTabs`.
  const listed = lines.filter((line) => isListed(line) && !isKnown(line))
  const parted = (mark: string) =>
    listed.filter((line) => (mark ? line : withTabs(line)).includes(mark || '\t')).length
  const [mark = '\t'] = ['\t', '|', ';', '', ',']
    .filter((mark) => parted(mark) * 2 >= Math.max(listed.length, 1))
    .sort((a, b) => parted(b) - parted(a))
  const quoted = (line: string) => Papa.unparse([[line]], { quotes: true })
  const text = lines.map((line) => (isKnown(line) ? quoted(line) : mark ? line : withTabs(line)))

  // One line of names is a list on its side. "Lee, Ann" is left as it is, to be asked about.
  return parse(text.join('\n'), mark || '\t').flatMap((cells) => {
    const names = cells.map((cell) => cell.trim()).filter(Boolean)
    const isList = most(names, couldBeName) && /[ &+/]/.test(names.slice(1).join(' '))
    const isHeader = () => names.filter((name) => headingsIn(name).length > 0).length > 1
    return !second && mark && isList && !isHeader() ? names.map((name) => [name]) : [cells]
  })
}
