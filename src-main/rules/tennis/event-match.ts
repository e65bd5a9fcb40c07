import type { TennisTerms } from '#shared/events/event'
import { must, ok, refuse } from '#shared/result'
import { LEVELS } from '#shared/tennis/coach'
import { hasSets, type TennisRules } from '#shared/tennis/types'
import { FORMAT_NAMES, SCORE_EXAMPLES, rulesName, setsText } from '#shared/tennis/words'
import type { EventMatch } from '../event-match'
import { turnedRound, wordsOf } from '../events/score-words'
import { typedCounts } from '../events/typed-score'
import { minutesFor } from './length'
import { styleFor } from './styles'

export function eventMatch(terms: TennisTerms, round?: string): EventMatch<TennisRules> {
  const { mode, rules, finalSet, held, styles, dice, rated } = terms
  const format = (round === undefined ? undefined : terms.formats?.[round]) ?? terms.format
  const plain = { format, rules, held, ...(finalSet && hasSets(format) && { finalSet }) }
  return {
    check: () =>
      held && dice === 'real'
        ? refuse('wrong-dice', "These rules need the app's dice")
        : ok(undefined),
    rules: (seats) =>
      styles ? { ...plain, styles: seats.map(({ style }) => must(styleFor(style, plain))) } : plain,
    dice,
    rated,
    levels: dice === 'app' ? LEVELS : [],
    ratings: mode,
    canTie: false,
    minutes: minutesFor(format),
    length: FORMAT_NAMES[format],
    withLength: ({ format, formats, roundCap }) =>
      format && !roundCap
        ? ok({ ...terms, format, formats })
        : refuse('malformed', 'Tennis needs a format, and takes no cap'),
    conditions: () => [
      rulesName(terms),
      ...(styles ? ['Styles'] : []),
      ...(dice === 'real' ? ['Real dice'] : []),
      rated ? 'Rated' : 'Not rated',
    ],
    typed: {
      example: SCORE_EXAMPLES[format],
      read: (text) => typedCounts(text, plain),
      turn: (text) => turnedRound(text, (score) => wordsOf(score).join(' ')),
      write: ({ setScores = [], points }) =>
        hasSets(format) ? setsText(setScores, 0) : points?.join('-'),
      record: () => ({ rules: { rules, format }, hero: null }),
    },
  }
}
