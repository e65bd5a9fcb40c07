import { ok, refuse, type Result } from './result'

const LONGEST_NAME = 40

/** The most rows that one pasted list can have. */
export const MOST_PASTED = 1000

/** Room for 40 characters of any script, but not for one buried under endless accents. */
const MOST_CODE_UNITS = 600

/** Characters that are drawn as a gap, though Unicode counts them neither as space nor as unseen. */
const BLANKS = /[\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/gu

/** As many marks as one letter carries in any language, and then those piled on top. */
const PILE = /((?:\p{M}\p{Cf}*){6})\p{M}[\p{M}\p{Cf}]*/gu

const EMPTY = refuse('bad-name', 'A name cannot be empty')

let segmenter: Intl.Segmenter | undefined

/** A new name as it is kept, or the reason that it cannot be one. */
export function cleanName(typed: string): Result<string> {
  const name = keptName(typed.replace(BLANKS, ' '))
  if (!name.ok) return name
  if (!/[^\p{M}\p{Cf}\s]/u.test(nameKey(name.value))) return EMPTY
  if (withoutPiles(name.value) !== name.value)
    return refuse('bad-name', 'A name cannot have so many accents on one letter')
  return name
}

/** The same for a name that a club or a game file already holds: the first release allowed more. */
export function keptName(text: string): Result<string> {
  const name = text.trim().normalize('NFC')
  if (nameKey(name) === '') return EMPTY
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(name)) {
    return refuse('bad-name', 'A name cannot hold line breaks or control characters')
  }
  if (name.length > MOST_CODE_UNITS || lengthOf(name) > LONGEST_NAME) {
    return refuse('bad-name', `A name can have at most ${LONGEST_NAME} characters`)
  }
  return ok(name)
}

/** Text as it is safe to draw: a kept name's pile of accents would reach over other lines. */
export const withoutPiles = (text: string) => text.replace(PILE, '$1')

/**
 * Two names are the same if their keys are: case, Unicode form and unseen marks do not count.
 * Keys are stored, so a change here needs a migration that makes them again.
 */
export function nameKey(name: string): string {
  if (/^[!-~]+(?: [!-~]+)*$/.test(name)) return name.toLowerCase()
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  // Through upper case and back, so that ß meets ss and ς meets σ. That would also turn ı into i.
  return plain
    .toLowerCase()
    .replace(/[^ı]+/g, (letters) => letters.toUpperCase())
    .toLowerCase()
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Characters as a reader counts them. */
function lengthOf(name: string): number {
  if (name.length <= LONGEST_NAME) return name.length
  segmenter ??= new Intl.Segmenter()
  return [...segmenter.segment(name)].length
}
