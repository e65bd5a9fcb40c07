import type { MatchResult } from '#shared/events/types'
import { ok, refuse, type Result } from '#shared/result'
import { hasSets, type Pair, type SetScore, type TennisSetup } from '#shared/tennis/types'
import { gamesToWin, SETS_TO_WIN, setsWon, TIEBREAK_POINTS } from '../tennis/score'

type Rules = Pick<TennisSetup, 'format' | 'finalSet'>

/** Games, then perhaps a tiebreak in brackets: its loser's points, or both players'. */
const SET = /^(\d{1,3})-(\d{1,3})(?:\((\d{1,3})(?:-(\d{1,3}))?\))?$/

const bad = (message: string) => refuse('bad-score', message)

/** Reads a score such as "6-4 6-7(10) 7-5". The match's winner is first, and becomes side 0. */
export function readTypedScore(text: string, rules: Rules): Result<SetScore[]> {
  const words = wordsOf(text)
  if (words.length === 0) return bad('The score is empty')
  if (rules.format === 'game') {
    if (words.join() === '1-0') return ok([{ games: [1, 0] }])
    return bad('A match of one game is typed as 1-0')
  }
  if (rules.format === 'tiebreak') return readTiebreak(words.join(' '))

  const needed = SETS_TO_WIN[rules.format]
  const sets: SetScore[] = []
  for (const word of words) {
    const deciding = sets.length === 2 * (needed - 1)
    const set = readSet(word, gamesToWin(rules.format), deciding && rules.finalSet === 'advantage')
    if (!set.ok) return set
    if (Math.max(setsWon(sets, 0), setsWon(sets, 1)) === needed) {
      return bad(`The match was already over before ${word}`)
    }
    sets.push(set.value)
  }
  if (setsWon(sets, 1) === needed) return bad("The winner's games must come first in each set")
  if (setsWon(sets, 0) < needed) {
    return bad(`The winner needs ${needed} sets, and has ${setsWon(sets, 0)}`)
  }
  return ok(sets)
}

/** A result's tennis counts, from sets in which the winner is side 0. */
export function countsOf(
  setScores: readonly SetScore[],
): Required<Pick<MatchResult, 'sets' | 'games' | 'setScores'>> {
  const games = (side: 0 | 1) => setScores.reduce((sum, set) => sum + set.games[side], 0)
  const sets: Pair = [setsWon(setScores, 0), setsWon(setScores, 1)]
  return { sets, games: [games(0), games(1)], setScores }
}

/** The same, from what was typed. A match without sets ends 1-0, which need not be typed or shown. */
export function typedCounts(text: string, rules: Rules): Result<Partial<MatchResult>> {
  const sets = readTypedScore(hasSets(rules.format) ? text : text.trim() || '1-0', rules)
  if (!sets.ok) return sets
  if (hasSets(rules.format)) return ok(countsOf(sets.value))
  const points = sets.value[0]!.tiebreak
  return ok({ ...countsOf(sets.value), setScores: [], ...(points && { points }) })
}

/** A match of one tiebreak is told by its points, "7-4", or as it is recorded: "1-0", "1-0(4)". */
function readTiebreak(word: string): Result<SetScore[]> {
  if (word === '1-0') return ok([{ games: [1, 0] }])
  const parts = /^(?:1-0\()?(?:(\d{1,3})-|(?<=\())(\d{1,3})\)?$/.exec(word)
  if (!parts) return bad('A tiebreak is typed as its points, such as 7-4')
  const lost = Number(parts[2])
  const won = winningTotal(lost, TIEBREAK_POINTS)
  const typed = Number(parts[1] ?? won)
  if (typed < lost) return bad("The winner's points must come first")
  if (typed !== won) return bad(`A tiebreak cannot end ${typed}-${lost}`)
  return ok([{ games: [1, 0], tiebreak: [won, lost] }])
}

function wordsOf(text: string): string[] {
  return text
    .replace(/\s+/g, ' ')
    .replace(/ ?[\p{Dash}:] ?/gu, '-')
    .replace(/ ?[([] ?/g, '(')
    .replace(/ ?[)\]]/g, ') ')
    .split(/[ ,;]+/)
    .filter(Boolean)
}

function readSet(word: string, target: number, advantage: boolean): Result<SetScore> {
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
  if (!byTiebreak && most !== winningTotal(fewest, target)) {
    const unfinished = most < winningTotal(fewest, target)
    return bad(unfinished ? `${shown} is not a finished set` : `A set would end before ${shown}`)
  }
  if (parts[3] === undefined) return ok({ games })
  if (!byTiebreak) return bad(`A set that ends ${shown} has no tiebreak`)

  const typed = parts[4] === undefined ? null : [Number(parts[3]), Number(parts[4])]
  const lost = typed ? Math.min(...typed) : Number(parts[3])
  const won = winningTotal(lost, TIEBREAK_POINTS)
  if (typed && !typed.includes(won)) return bad(`A tiebreak cannot end ${typed.join('-')}`)
  return ok({ games, tiebreak: games[0] > games[1] ? [won, lost] : [lost, won] })
}

/** Sets and tiebreaks alike end at their target, or else at a lead of two. */
const winningTotal = (conceded: number, target: number) => Math.max(target, conceded + 2)
