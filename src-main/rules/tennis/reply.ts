import type { Stroke } from '#shared/tennis/types'
import type { Reply, StrokeOption } from '#shared/tennis/view'
import { ballFrom, toPlay, type Match } from './match'
import { optionOf, rollsThatBreak } from './option'
import { powerSpent } from './roll'
import { rulebookOf } from './rule-sets'
import { legalStrokes, offeredStrokes } from './strokes'

/** A leaning that an opponent can notice: the options that a player considers. None means all. */
export type Habit = (options: readonly StrokeOption[], match: Match) => readonly StrokeOption[]

/** By seat, the habits that the people at the table know of. */
export type KnownHabits = readonly (Habit | undefined)[]

/** What a stroke leaves the opponent who must play it, supposing that it goes in. */
export function replyTo(match: Match, stroke: Stroke, habits: KnownHabits = []): Reply {
  const next = onceIn(match, stroke)
  const seat = toPlay(next)!
  const offered = () => offeredStrokes(next).map((each) => optionOf(next, each))
  const habitual = habits[seat]?.(offered(), next) ?? []
  const options = habitual.length > 0 ? habitual : everyReturn(next)
  const best = options.toSorted(
    (a, b) =>
      b.chance - a.chance || powerSpent(a.stroke) - powerSpent(b.stroke) || a.needs - b.needs,
  )[0]!
  const plain = options.filter(({ stroke }) => !stroke.calm)
  return {
    seat,
    needs: Math.min(...(habitual.length > 0 ? habitual : plain).map(({ needs }) => needs)),
    reach: best.chance === 0 ? 'none' : best.stroke.calm ? 'calm' : 'plain',
    least: Math.max(best.needs, rollsThatBreak(next).length + 1),
    ...(habitual.length > 0 && 'shot' in best.stroke && { habit: best.stroke.shot }),
  }
}

/** The power that a roll may earn is counted only for a held die, where it is certain. */
function onceIn(match: Match, stroke: Stroke): Match {
  const seat = toPlay(match)!
  const earned = match.held ? rulebookOf(match.setup).powerFrom(stroke.roll!) : 0
  const power = match.power.with(seat, match.power[seat]! + earned - powerSpent(stroke))
  return { ...match, power, ball: ballFrom(match, stroke) }
}

/** Aim and Press make a return no easier, so they are left out. */
function everyReturn(match: Match): StrokeOption[] {
  const strokes = legalStrokes(match)
  const dice = match.held?.[toPlay(match)!] ?? [undefined]
  return strokes
    .filter(({ aim, press }) => aim === strokes[0]!.aim && !press)
    .flatMap((stroke) => dice.map((roll) => optionOf(match, { ...stroke, roll })))
}
