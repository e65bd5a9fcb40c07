import { SHOTS, type Stroke } from '#shared/tennis/types'
import type { Reply, StrokeOption } from '#shared/tennis/view'
import { ballFrom, toPlay, type Match } from './match'
import { optionOf, rollsThatBreak } from './option'
import { powerSpent } from './roll'
import { rulebookOf } from './rule-sets'
import { legalExtras } from './strokes'

/** A leaning that an opponent can notice: the strokes that the player to move is held to, if any. */
export type Habit = (match: Match) => readonly StrokeOption[]

/** By seat, the habits that the people at the table know of. */
export type KnownHabits = readonly (Habit | undefined)[]

/** The strokes that the player to move is known to be held to, if any. */
export const habitualIn = (match: Match, habits: KnownHabits) =>
  habits[toPlay(match) ?? -1]?.(match) ?? []

/** The same for whoever must play a stroke's ball, supposing that it goes in. */
export const habitualAfter = (match: Match, stroke: Stroke, habits: KnownHabits) =>
  habits.some(Boolean) ? habitualIn(onceIn(match, stroke), habits) : []

/** What a stroke leaves the opponent who must play it, supposing that it goes in. */
export function replyTo(match: Match, stroke: Stroke, habits: KnownHabits = []): Reply {
  const next = onceIn(match, stroke)
  const seat = toPlay(next)!
  const habitual = habitualIn(next, habits)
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
  const extras = legalExtras(match).filter(
    ({ aim, press }, _, all) => aim === all[0]!.aim && !press,
  )
  const dice = match.held?.[toPlay(match)!] ?? [undefined]
  return SHOTS.flatMap((shot) =>
    extras.flatMap(({ aim, calm }) =>
      dice.map((roll) => optionOf(match, { shot, aim, calm, roll })),
    ),
  )
}
