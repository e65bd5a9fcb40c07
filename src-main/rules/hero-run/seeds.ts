import type { HeroId } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { pick, seededDice, type Dice } from '../dice'
import { DAILY_HEROES } from './classic/lists'

const LENGTH = 8
const CHARACTERS = [...'0123456789ACDEFGHJKMNPQRTVWXY']
/** The letters that no seed holds, and what they are mistaken for. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  B: '8',
  I: '1',
  L: '1',
  O: '0',
  S: '5',
  U: 'V',
  Z: '2',
}
const DAY_MS = 86_400_000

const grouped = (characters: readonly string[]) => characters.toSpliced(LENGTH / 2, 0, '-').join('')

/** A code such as `7KQ2-M9XD`. The seed is that text, dash and all. */
export function newSeed(dice: Dice): string {
  return grouped(Array.from({ length: LENGTH }, () => pick(dice, CHARACTERS)))
}

/** A seed as somebody typed or pasted it, in the form that `newSeed` gives. */
export function readSeed(text: string): Result<string> {
  const bare = text.normalize('NFKC').replace(/[\s\p{Dash}\p{Cf}_]/gu, '')
  const characters = [...bare.toUpperCase()].map((typed) => LOOK_ALIKES[typed] ?? typed)
  const stray = characters.find((character) => !CHARACTERS.includes(character))
  if (stray) return refuse('malformed', `A seed has only letters and digits, not "${stray}"`)
  if (characters.length !== LENGTH) {
    return refuse('malformed', `A seed has ${LENGTH} letters and digits, not ${characters.length}`)
  }
  return ok(grouped(characters))
}

/** The run for a date, `YYYY-MM-DD`. Any eight days in a row have eight different heroes. */
export function dailyRun(date: string): { readonly seed: string; readonly heroId: HeroId } {
  const day = Date.parse(`${date}T00:00Z`) / DAY_MS
  if (!Number.isInteger(day)) throw new RangeError(`${date} is not a date`)
  return {
    seed: newSeed(seededDice('daily', date)),
    heroId: DAILY_HEROES.at(day % DAILY_HEROES.length)!,
  }
}
