import { ok, type Result } from '#shared/result'
import { hasSets, type Pair, type SetScore } from '#shared/tennis/types'
import type { TypedScore } from '../event-match'
import { setsWon, TIEBREAK_POINTS } from '../tennis/score'
import { numbersOf, withoutEnding, wordsOf } from './score-words'
import { bad, readSets, winningTotal, type Rules } from './typed-sets'

const GAME = { name: 'game', target: 4, example: '4-2' }
const TIEBREAK = { name: 'tiebreak', target: TIEBREAK_POINTS, example: '7-4' }

/** A game is often told by the score from which it was won: "40-15", or "to 15". */
const CALLED = /^(?:40-|game\W*(?:to )?|to )(0|15|30)$/i

/** Reads a score such as "6-4 6-7(10) 7-5", in which the winner's numbers come first. */
export function typedCounts(text: string, rules: Rules): Result<TypedScore> {
  const { score, gaveUp } = withoutEnding(text)
  // In "2-0 (6-4, 6-3)", the sets are told twice.
  const [, tally, inner] = /^([1-3]\D[0-2]) ?\((.*\d\D\d.*[ ,;].*\d\D\d.*)\)$/.exec(score) ?? []
  const words = wordsOf(inner ?? score)
  if (!hasSets(rules.format)) {
    return readPoints(words.join(' '), rules.format === 'game' ? GAME : TIEBREAK, gaveUp)
  }
  if (words.length === 0 && !gaveUp) return bad('The score is empty')
  const read = readSets(words, rules, gaveUp)
  if (!read.ok) return read

  const { sets, cutShort } = read.value
  const setScores: SetScore[] = cutShort?.some(Boolean) ? [...sets, { games: cutShort }] : sets
  const games = (side: 0 | 1) => setScores.reduce((sum, set) => sum + set.games[side], 0)
  const won: Pair = [setsWon(sets, 0), setsWon(sets, 1)]
  if (tally && wordsOf(tally).join() !== won.join('-')) {
    return bad(`Those sets come to ${won.join('-')}, and not ${tally}`)
  }
  return ok({ sets: won, games: [games(0), games(1)], setScores, ...(gaveUp && { gaveUp }) })
}

/** A match of one game or one tiebreak ends 1-0, which need not be typed. Its points may be. */
function readPoints(word: string, kind: typeof GAME, gaveUp: boolean): Result<TypedScore> {
  const { name, target, example } = kind
  const won: Pair = gaveUp ? [0, 0] : [1, 0]
  const counts = { sets: won, games: won, setScores: [], ...(gaveUp && { gaveUp }) }
  if (word === '' || (word === '1-0' && !gaveUp)) return ok(counts)

  const call = kind === GAME && CALLED.exec(word)
  if (call && !gaveUp) return ok({ ...counts, points: [target, Number(call[1]) / 15] })
  const parts = /^(?:(?:1-0)?\()?(?:(\d{1,3})-|(?<=\())(\d{1,3})\)?$/.exec(word)
  if (!parts) return bad(`A ${name} is typed as its points, such as ${example}`)
  const lost = Number(parts[2])
  const points: Pair = [Number(parts[1] ?? winningTotal(lost, target)), lost]
  const short = Math.max(...points) < winningTotal(Math.min(...points), target)
  if (gaveUp) {
    return short ? ok({ ...counts, points }) : bad(`That ${name} was over, so nobody retired`)
  }
  if (points[0] < lost) return bad("The winner's points must come first")
  if (points[0] !== winningTotal(lost, target))
    return bad(`A ${name} cannot end ${points.join('-')}`)
  return ok({ ...counts, points })
}

/** Level scores are allowed, because more rounds can win such a duel. */
export function typedDuel(text: string): Result<TypedScore> {
  const { score: typed, gaveUp } = withoutEnding(text)
  const score = numbersOf(typed)
  if (!score) return bad('A duel is typed as both scores, such as 640-515')
  if (gaveUp) return ok({ score, gaveUp })
  return score[0] < score[1] ? bad("The winner's score must come first") : ok({ score })
}
