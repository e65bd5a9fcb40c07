import { pairName } from '../words'
import type { Considered } from './coach'
import type {
  Format,
  Pair,
  RuleSet,
  SetScore,
  Shot,
  Side,
  Stroke,
  StrokeCue,
  TennisRules,
} from './types'

export const SHOT_NAMES: Record<Shot, string> = {
  straight: 'Straight',
  topspin: 'Topspin',
  slice: 'Slice',
  dropshot: 'Dropshot',
}

/** What a ball leaves an opponent with held dice. */
export const REACHES = { plain: 'can return it', calm: 'must use Calm', none: 'cannot reach it' }

export const FORMAT_NAMES: Record<Format, string> = {
  game: 'One game',
  tiebreak: 'Tiebreak',
  'short-set': 'Short set',
  set: 'One set',
  'best-of-3': 'Best of 3',
  'best-of-5': 'Best of 5',
}

/** In the order that set-up offers them. */
export const RULE_SET_WORDS: Record<RuleSet, { readonly name: string; readonly note: string }> = {
  advanced: { name: 'Advanced', note: 'Suggested: power and rackets' },
  basic: { name: 'Basic', note: 'Just the shots' },
}

export const RULE_SET_OPTIONS = Object.entries(RULE_SET_WORDS).map(([value, words]) => ({
  value: value as RuleSet,
  ...words,
}))

/** "Advanced rules", or "Basic rules with held dice". */
export const rulesName = ({ rules, held }: Pick<TennisRules, 'rules' | 'held'>) =>
  `${RULE_SET_WORDS[rules].name} rules${held ? ' with held dice' : ''}`

export const strokeName = (stroke: Stroke) =>
  'serve' in stroke ? `Serve ${stroke.serve}` : SHOT_NAMES[stroke.shot]

/** A stroke with all that was declared: "Topspin with Calm at Bo". */
export function describeStroke(stroke: Considered, players: readonly string[]): string {
  const effects = [stroke.calm && 'Calm', stroke.press && 'Press'].filter(Boolean).join(' and ')
  const aim = stroke.aim === undefined || stroke.miss ? '' : ` at ${players[stroke.aim]}`
  return `${stroke.miss ? 'a miss' : strokeName(stroke)}${effects && ` with ${effects}`}${aim}`
}

/** The same for a stroke yet to be played, which with held dice names its die: "Slice (the 18)". */
export const describeChoice = (stroke: Considered, players: readonly string[]) =>
  `${describeStroke(stroke, players)}${stroke.roll === undefined ? '' : ` (the ${stroke.roll})`}`

/** A held die that cannot land is logged as some stroke, but nobody was trying to hit one. */
export const isThrownAway = ({ stroke, outcome }: StrokeCue) =>
  stroke.draw !== undefined && outcome !== 'in'

export function sideName(players: readonly string[], side: Side): string {
  return pairName(players.filter((_, seat) => seat % 2 === side))
}

/**
 * Sets as `side` would tell them. A tiebreak shows its loser's points, and one in place of a set
 * shows both: "6-7(10) 6-4 [10-7]".
 */
export function setsText(sets: readonly SetScore[], side: Side): string {
  const told = (pair: Pair) => (side === 0 ? pair : pair.toReversed()).join('-')
  return sets
    .map(({ games, tiebreak }, index) => {
      if (!tiebreak) return told(games)
      const inPlaceOfSet = index > 0 && games[0] + games[1] === 1
      return inPlaceOfSet ? `[${told(tiebreak)}]` : `${told(games)}(${Math.min(...tiebreak)})`
    })
    .join(' ')
}

/** What a typed score looks like, or null where naming the winner is enough. */
export const SCORE_EXAMPLES: Record<Format, string | null> = {
  game: null,
  tiebreak: '7-4',
  'short-set': '4-2',
  set: '7-6(5)',
  'best-of-3': '6-4 6-7(10) 7-5',
  'best-of-5': '6-4 6-7(10) 7-5 6-2',
}
