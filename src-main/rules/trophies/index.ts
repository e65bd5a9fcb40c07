import { GAME_KINDS, type GameKind } from '#shared/games'
import type { TrophyCard } from '#shared/trophies'
import type { Played } from '../played'
import { RUN_TROPHIES, readRun } from './hero-run'
import { TENNIS_TROPHIES, readMatch } from './tennis'
import type { Occasion, TrophyRule } from './trophy'

/** How a seat did against one trophy's rule, in a game where that could be met. */
export interface Attempt {
  readonly trophy: string
  /** Null for a trophy that is collected. */
  readonly figure: number | null
  /** What the game adds to it: the parts found, or one with no name for a goal reached. */
  readonly parts: readonly string[]
}

function judge<Reading>(rule: TrophyRule<Reading>, reading: Reading): Attempt[] {
  const trophy = rule.id
  if ('parts' in rule) {
    const parts = rule.parts(reading)
    return parts ? [{ trophy, figure: null, parts }] : []
  }
  const figure = rule.figure(reading)
  return figure === null ? [] : [{ trophy, figure, parts: figure >= rule.goal ? [''] : [] }]
}

interface Cabinet<Kind extends GameKind> {
  readonly rules: readonly TrophyRule<never>[]
  attempts(played: Played<Kind>, occasion: Occasion): Attempt[][]
}

const cabinet = <Kind extends GameKind, Reading>(
  read: (played: Played<Kind>, occasion: Occasion) => Reading[],
  rules: readonly TrophyRule<Reading>[],
): Cabinet<Kind> => ({
  rules,
  attempts: (played, occasion) =>
    read(played, occasion).map((reading) => rules.flatMap((rule) => judge(rule, reading))),
})

const CABINETS: { readonly [Kind in GameKind]: Cabinet<Kind> } = {
  tennis: cabinet(readMatch, TENNIS_TROPHIES),
  'hero-run': cabinet(readRun, RUN_TROPHIES),
}

export const TROPHIES = GAME_KINDS.flatMap((kind) =>
  CABINETS[kind].rules.map((rule) => {
    const { id, name, text, goal, told, unsought } = rule
    const card: TrophyCard = { id, kind, name, text, goal }
    return { card, told, unsought, collected: 'parts' in rule }
  }),
)

/** By seat, for a finished game. */
export const attemptsIn = <Kind extends GameKind>(played: Played<Kind>, occasion: Occasion) =>
  CABINETS[played.kind].attempts(played, occasion)
