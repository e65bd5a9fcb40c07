import { ok, refuse, type Result } from '#shared/result'
import type { Pair, SetScore, TennisSetup } from '#shared/tennis/types'
import { gamesToWin, SETS_TO_WIN, setsWon, TIEBREAK_POINTS } from '../tennis/score'

export type Rules = Pick<TennisSetup, 'format' | 'finalSet'>

/** Games, then perhaps a tiebreak in brackets: its loser's points, or both players'. */
const SET = /^(\d{1,3})-(\d{1,3})(?:\((\d{1,3})(?:-(\d{1,3}))?\))?$/
/** People at a table often play one in place of the last set, or to end it. */
const LONG_TIEBREAK_POINTS = 10

export const bad = (message: string) => refuse('bad-score', message)

/** Games, sets and tiebreaks alike end at their target, or else at a lead of two. */
export const winningTotal = (conceded: number, target: number) => Math.max(target, conceded + 2)

const ends = ([one, other]: Pair, target: number) =>
  Math.max(one, other) === winningTotal(Math.min(one, other), target)

/** The finished sets and, if the loser `gaveUp`, the games of the one that was cut short. */
export function readSets(
  words: readonly string[],
  rules: Rules,
  gaveUp: boolean,
): Result<{ sets: SetScore[]; cutShort?: Pair }> {
  const needed = SETS_TO_WIN[rules.format]
  const last = 2 * (needed - 1)
  const target = gamesToWin(rules.format)
  const sets: SetScore[] = []
  const isOver = () => Math.max(setsWon(sets, 0), setsWon(sets, 1)) === needed

  const all = gaveUp ? words : withLastApart(words, last)
  for (const [index, word] of all.entries()) {
    if (isOver()) return bad(`The match was already over before ${word}`)
    const deciding = index === last
    const advantage = deciding && rules.finalSet === 'advantage'
    const cutShort = gaveUp && index === all.length - 1 && unfinished(word, target, advantage)
    if (cutShort) return ok({ sets, cutShort })
    const set = readSet(word, target, { deciding, advantage })
    const instead = !set.ok && deciding && index > 0 && matchTiebreak(word)
    if (instead) sets.push(instead)
    else if (set.ok) sets.push(set.value)
    else return set
  }
  if (gaveUp)
    return isOver() ? bad('That match was played to its end, so nobody retired') : ok({ sets })
  if (setsWon(sets, 1) === needed) return bad("The winner's games must come first in each set")
  if (!isOver()) return bad(`The winner needs ${needed} sets, and has ${setsWon(sets, 0)}`)
  return ok({ sets })
}

/** In "6-3 4-6(10-7)" the sets are level, so the brackets hold the last set and not a tiebreak. */
function withLastApart(words: readonly string[], last: number): readonly string[] {
  const [, set, rest] = /^(\d+-\d+)(\(\d+-\d+\))$/.exec(words.at(-1) ?? '') ?? []
  if (words.length !== last || !set) return words
  const apart = [...words.slice(0, -1), set]
  const won = apart.filter((word) => parseInt(word) > parseInt(word.split('-')[1] ?? '')).length
  return won * 2 === last ? [...apart, rest!] : words
}

function unfinished(word: string, target: number, advantage: boolean): Pair | undefined {
  const parts = SET.exec(word)
  if (!parts) return undefined
  const games: Pair = [Number(parts[1]), Number(parts[2])]
  const [most, fewest] = [Math.max(...games), Math.min(...games)]
  return most < winningTotal(fewest, target) && (advantage || most <= target) ? games : undefined
}

/** "(10-7)", "10-7", "1-0(7)" or "1-0(10-7)". It counts as a set won by one game to none. */
function matchTiebreak(word: string): SetScore | undefined {
  const [, won, lost] = /^(1-0|0-1)\((\d{1,3})\)$/.exec(word) ?? []
  const [, ...both] = /^(?:(?:1-0|0-1)?\()?(\d{1,3})-(\d{1,3})\)?$/.exec(word) ?? []
  if (!won && both.length === 0) return undefined
  const told: Pair = [winningTotal(Number(lost), LONG_TIEBREAK_POINTS), Number(lost)]
  const points: Pair = won ? told : [Number(both[0]), Number(both[1])]
  const short = word.endsWith(')') && ends(points, TIEBREAK_POINTS)
  if (!short && !ends(points, LONG_TIEBREAK_POINTS)) return undefined
  const [most, fewest] = [Math.max(...points), Math.min(...points)]
  const first = /^(?:1-0|0-1)\(/.test(word) ? word.startsWith('1') : points[0] > points[1]
  return first
    ? { games: [1, 0], tiebreak: [most, fewest] }
    : { games: [0, 1], tiebreak: [fewest, most] }
}

function readSet(
  word: string,
  target: number,
  { deciding, advantage }: { deciding: boolean; advantage: boolean },
): Result<SetScore> {
  const parts = SET.exec(word)
  if (!parts) return bad(`"${word.slice(0, 20)}" is not a set's score, such as 6-4 or 7-6(5)`)
  const games: Pair = [Number(parts[1]), Number(parts[2])]
  const [most, fewest] = [Math.max(...games), Math.min(...games)]
  const shown = games.join('-')

  const byTiebreak = most === target + 1 && fewest === target
  if (advantage && byTiebreak) {
    return bad(`${shown} cannot end an advantage set, which is won by two games`)
  }
  if (!advantage && most > target + 1) {
    return bad(`${shown} is not possible with a tiebreak at ${target}-${target}`)
  }
  if (!byTiebreak && !ends(games, target)) {
    const unfinished = most < winningTotal(fewest, target)
    return bad(unfinished ? `${shown} is not a finished set` : `A set would end before ${shown}`)
  }
  if (parts[3] === undefined) return ok({ games })
  if (!byTiebreak) return bad(`A set that ends ${shown} has no tiebreak`)

  const one = Number(parts[3])
  const typed: Pair = [one, Number(parts[4] ?? winningTotal(one, TIEBREAK_POINTS))]
  if (!ends(typed, TIEBREAK_POINTS) && !(deciding && ends(typed, LONG_TIEBREAK_POINTS))) {
    return bad(`A tiebreak cannot end ${typed.join('-')}`)
  }
  const [won, lost] = [Math.max(...typed), Math.min(...typed)]
  return ok({ games, tiebreak: games[0] > games[1] ? [won, lost] : [lost, won] })
}
