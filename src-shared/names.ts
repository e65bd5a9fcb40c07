import { ok, refuse, type Result } from './result'

const LONGEST_NAME = 40

/** Room for 40 characters of any script, but not for one buried under endless accents. */
const MOST_CODE_UNITS = 600

let segmenter: Intl.Segmenter | undefined

/** A name as it is kept, or the reason that it cannot be one. */
export function cleanName(typed: string): Result<string> {
  const name = typed.trim().normalize('NFC')
  if (nameKey(name) === '') return refuse('bad-name', 'A name cannot be empty')
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(name)) {
    return refuse('bad-name', 'A name cannot hold line breaks or control characters')
  }
  if (name.length > MOST_CODE_UNITS || lengthOf(name) > LONGEST_NAME) {
    return refuse('bad-name', `A name can have at most ${LONGEST_NAME} characters`)
  }
  return ok(name)
}

/** Two names are the same if their keys are: case, Unicode form and unseen marks do not count. */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  // Through upper case and back, so that ß meets ss and ς meets σ.
  return plain
    .toLowerCase()
    .toUpperCase()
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
