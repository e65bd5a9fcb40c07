import { distance } from 'fastest-levenshtein'
import { nameKey } from './names'

/** Accents, and the vowel points of Hebrew and Arabic. In other scripts a mark spells another word. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g

/** Letters whose accent Unicode does not count as a mark of its own. */
const PLAIN: Partial<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  '’': "'",
  '-': ' ',
}

/** For finding a name, never for telling whose it is: Zoe and Zoë have one key here, and are two people. */
export const searchKey = (name: string) =>
  nameKey(name)
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(/./g, (letter) => PLAIN[letter] ?? letter)

/** Whether a search for `typed` finds this name. */
export const holdsName = (name: string, typed: string) => searchKey(name).includes(searchKey(typed))

function spellingOf(name: string) {
  const key = searchKey(name)
  return {
    key,
    /** A bit for each letter that it has. */
    bits: [...key].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0),
    spaced: ` ${key} `,
    figures: key.replace(/\D/g, ''),
    letters: [...key].sort().join(''),
    words: key.split(/[ ,]+/).sort().join(' '),
  }
}

type Spelling = ReturnType<typeof spellingOf>

const lessOne = (bits: number) => bits & (bits - 1)

/** A quick way to rule out most pairs of names: each has three letters that the other lacks. */
const areFarApart = ({ bits: one }: Spelling, { bits: other }: Spelling) =>
  lessOne(lessOne(one & ~other)) !== 0 && lessOne(lessOne(other & ~one)) !== 0

/** From 0, for a name that differs only in its accents, upwards. Undefined for an unlike name. */
function gapBetween(typed: Spelling, known: Spelling): number | undefined {
  if (areFarApart(typed, known)) return undefined
  if (typed.key === known.key) return 0
  // Player 1 and Player 12 were numbered to tell them apart.
  if (typed.figures && typed.figures !== known.figures) return undefined
  if (known.key.startsWith(typed.key)) return 1
  if (typed.words === known.words || typed.spaced.startsWith(known.spaced)) return 2
  if (known.spaced.includes(typed.spaced)) return 3
  const length = Math.max(typed.key.length, known.key.length)
  // Two letters that have changed places count as two slips. Tim and Tom are one, and no mistake.
  const swapped = length > 2 && typed.letters === known.letters
  const slips = swapped || length >= 9 ? 2 : length >= 4 ? 1 : 0
  if (Math.abs(typed.key.length - known.key.length) > slips) return undefined
  const gap = distance(typed.key, known.key)
  return gap <= slips ? 3 + gap : undefined
}

/** Makes a search for those who may be meant by a name that begins or nearly matches theirs, likeliest first. */
export function likeNames<Person extends { readonly name: string }>(people: readonly Person[]) {
  const spellings = people.map(({ name }) => spellingOf(name))
  return (name: string): Person[] => {
    const typed = spellingOf(name)
    if (!typed.key) return []
    const found: { person: Person; gap: number }[] = []
    spellings.forEach((known, index) => {
      const gap = gapBetween(typed, known)
      if (gap !== undefined) found.push({ person: people[index]!, gap })
    })
    return found.sort((a, b) => a.gap - b.gap).map(({ person }) => person)
  }
}

/**
 * Makes a search of a list for names that are like another in it. It remembers what it has
 * compared, so that an edit to a long list costs only what its one new name does.
 */
export function likeWithin() {
  const seen = new Map<string, { name: string; spelling: Spelling; like: string[] }>()
  return (names: readonly string[]): Map<string, string | undefined> => {
    for (const name of names) {
      if (seen.has(name)) continue
      const [spelling, like] = [spellingOf(name), [] as string[]]
      for (const other of seen.values()) {
        const gap = gapBetween(spelling, other.spelling) ?? gapBetween(other.spelling, spelling)
        if (gap === undefined) continue
        like.push(other.name)
        other.like.push(name)
      }
      seen.set(name, { name, spelling, like })
    }
    const listed = new Set(names)
    return new Map(names.map((name) => [name, seen.get(name)!.like.find((one) => listed.has(one))]))
  }
}
