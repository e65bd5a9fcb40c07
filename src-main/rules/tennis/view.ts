import type { Seat, Stroke, TennisCue } from '#shared/tennis/types'
import type { TennisView, Turn } from '#shared/tennis/view'
import { callOf, pointsShown } from './calls'
import { storyOf } from './facts'
import { foresee, thriftiest } from './held/foresee'
import { toPlay, type Match } from './match'
import { optionOf, rollsThatBreak } from './option'
import { hasKits, rulebookOf } from './rule-sets'
import { inTiebreak, otherSide, receiverOf, serverOf, sideOf } from './score'
import { statsOf } from './stats'
import { offeredStrokes } from './strokes'

/** `cues` is everything that has happened in the match so far. */
export function viewOf(match: Match, cues: readonly TennisCue[]): TennisView {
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
    kits: hasKits(book) ? { effect: book.effect, breakingDamage: book.breakingDamage } : null,
    power: match.power,
    damage: match.damage,
    held: match.held,
    turn: seat === null ? null : turnOf(match, seat, cues),
    latest: cues.slice(cues.at(-1)?.type === 'point' ? -2 : -1),
    winner: score.winner,
    retired: match.retired,
    stats: seat === null ? statsOf(setup, cues) : null,
    story: seat === null ? storyOf(match, cues) : null,
  }
}

function turnOf(match: Match, seat: Seat, cues: readonly TennisCue[]): Turn {
  const options = offeredStrokes(match).map((stroke) => ({
    ...optionOf(match, stroke),
    ...(match.held && { foreseen: foresee(match, stroke) }),
  }))
  const usual = usualStroke(match, seat, cues)
  return {
    seat,
    receiver: match.ball ? null : receiverOf(match.setup, match.score),
    options,
    usual: match.held
      ? thriftiest(options.filter(({ stroke }) => stroke.aim === usual.aim)).stroke
      : usual,
    breaksUpTo: rollsThatBreak(match).at(-1) ?? 0,
  }
}

function usualStroke({ ball, setup }: Match, seat: Seat, cues: readonly TennisCue[]): Stroke {
  const cue = cues.findLast(
    (past) =>
      past.type === 'stroke' && past.seat === seat && 'shot' in past.stroke === (ball !== null),
  )
  const last = cue?.type === 'stroke' ? cue.stroke : undefined
  if (!ball) return { serve: last && 'serve' in last ? last.serve : rulebookOf(setup).serves[0]! }
  const shot = last && 'shot' in last ? last.shot : 'straight'
  return setup.players.length === 4 ? { shot, aim: last?.aim ?? otherSide(sideOf(seat)) } : { shot }
}
