import type { SeatedRivals } from '#shared/tennis/tour'
import type { TennisCue } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import { callOf, pointsShown } from './calls'
import { storyOf } from './facts'
import { toPlay, type Match } from './match'
import { hasKits, rulebookOf } from './rule-sets'
import { inTiebreak, serverOf } from './score'
import { statsOf } from './stats'
import { knownHabits } from './tour/editions'
import { fallIn, pressuredIn } from './tour/falls'
import { turnOf } from './turn'

/** `cues` is everything that has happened in the match so far. */
export function viewOf(
  match: Match,
  cues: readonly TennisCue[],
  rivals: SeatedRivals = [],
): TennisView {
  const { setup, score } = match
  const seat = toPlay(match)
  const book = rulebookOf(setup)
  return {
    setup,
    sets: score.sets,
    games: score.games,
    points: pointsShown(setup, score),
    tiebreak: inTiebreak(setup, score),
    call: callOf(setup, score),
    server: seat === null ? null : serverOf(setup, score),
    ball: match.ball,
    rally: cues.length - 1 - cues.findLastIndex(({ type }) => type !== 'stroke'),
    kits: hasKits(book) ? { effect: book.effect, breakingDamage: book.breakingDamage } : null,
    power: match.power,
    damage: match.damage,
    held: match.held,
    turn: seat === null ? null : turnOf(match, seat, cues, knownHabits(rivals)),
    latest: cues.slice(cues.at(-1)?.type === 'point' ? -2 : -1),
    fall: fallIn(setup, cues, rivals),
    pressured: pressuredIn(match, rivals),
    winner: score.winner,
    retired: match.retired,
    stats: seat === null ? statsOf(setup, cues) : null,
    story: seat === null ? storyOf(match, cues) : null,
  }
}
