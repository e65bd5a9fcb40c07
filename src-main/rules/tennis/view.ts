import type { Seat, Stroke, TennisEvent } from '#shared/tennis/types'
import type { StrokeOption, TennisView, Turn } from '#shared/tennis/view'
import { callOf, pointsShown } from './calls'
import { toPlay, type Match } from './match'
import { BREAKING_DAMAGE, EFFECT, costOf, damageFrom, difficultyOf, rollNeeded } from './roll'
import { inTiebreak, otherSide, receiverOf, serverOf, sideOf } from './score'
import { statsOf } from './stats'
import { legalStrokes } from './strokes'

/** `events` is everything that has happened in the match so far. */
export function viewOf(match: Match, events: readonly TennisEvent[]): TennisView {
  const { setup, score } = match
  const seat = toPlay(match)
  return {
    setup,
    sets: score.sets,
    games: score.games,
    points: pointsShown(setup, score),
    tiebreak: inTiebreak(setup, score),
    call: callOf(setup, score),
    server: seat === null ? null : serverOf(setup, score),
    ball: match.ball,
    power: match.power,
    damage: match.damage,
    turn: seat === null ? null : turnOf(match, seat, events),
    latest: events.slice(events.at(-1)?.type === 'point' ? -2 : -1),
    winner: score.winner,
    retired: match.retired,
    stats: seat === null ? statsOf(events) : null,
  }
}

function turnOf(match: Match, seat: Seat, events: readonly TennisEvent[]): Turn {
  let breaksUpTo = 0
  while (match.damage[seat]! + damageFrom(breaksUpTo + 1) >= BREAKING_DAMAGE) breaksUpTo++
  return {
    seat,
    receiver: match.ball ? null : receiverOf(match.setup, match.score),
    options: legalStrokes(match).map((stroke) => optionOf(match, seat, stroke, breaksUpTo)),
    usual: usualStroke(match, seat, events),
    breaksUpTo,
  }
}

function optionOf(
  { ball, setup }: Match,
  seat: Seat,
  stroke: Stroke,
  breaksUpTo: number,
): StrokeOption {
  const style = setup.styles?.[seat]
  const incoming = ball ? (ball.pressed ? [ball.difficulty, EFFECT] : [ball.difficulty]) : []
  const terms = [...incoming, costOf(stroke, style)]
  const needs = rollNeeded(stroke, ball, style)
  return {
    stroke,
    terms,
    capped: terms.reduce((sum, term) => sum + term) > 20,
    relief: stroke.calm ? EFFECT : 0,
    needs,
    chance: (21 - Math.max(needs, breaksUpTo + 1)) / 20,
    passes: difficultyOf(stroke),
  }
}

function usualStroke({ ball, setup }: Match, seat: Seat, events: readonly TennisEvent[]): Stroke {
  const event = events.findLast(
    (past) =>
      past.type === 'stroke' && past.seat === seat && 'shot' in past.stroke === (ball !== null),
  )
  const last = event?.type === 'stroke' ? event.stroke : undefined
  if (!ball) return { serve: last && 'serve' in last ? last.serve : 5 }
  const shot = last && 'shot' in last ? last.shot : 'straight'
  return setup.players.length === 4 ? { shot, aim: last?.aim ?? otherSide(sideOf(seat)) } : { shot }
}
