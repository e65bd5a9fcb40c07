import { SHOTS, type Seat, type Stroke, type TennisSetup } from '#shared/tennis/types'
import { toPlay, whyNot, type Match } from './match'
import { difficultyOf, paceFaced, rollNeeded } from './roll'
import { rulebookOf } from './rule-sets'
import { otherSide, sideOf } from './score'

const EFFECTS = [{}, { calm: true }, { press: true }, { calm: true, press: true }]

/** Every stroke that the player to move may choose, leaving aside which die it is played with. */
export function legalStrokes(match: Match): Stroke[] {
  const extras = legalExtras(match)
  return plainStrokes(match.setup, !match.ball).flatMap((stroke) =>
    extras.map((extra) => ({ ...stroke, ...extra })),
  )
}

/** What the screen offers: with held dice, each die with the hardest stroke that it reaches. */
export function offeredStrokes(match: Match): Stroke[] {
  const seat = toPlay(match)
  if (!match.held || seat === null) return legalStrokes(match)
  const pace = paceFaced(match.setup, match.ball)
  const plain = plainStrokes(match.setup, !match.ball)
  const extras = legalExtras(match)
  return [...new Set(match.held[seat])].flatMap((roll) =>
    extras.map((extra) => {
      const reached = hardestReached(match.setup, seat, plain, { pace, roll, calm: extra.calm })
      return { ...(reached ?? plain[0]!), roll, ...extra }
    }),
  )
}

export const plainStrokes = (setup: TennisSetup, serving: boolean): Stroke[] =>
  serving ? rulebookOf(setup).serves.map((serve) => ({ serve })) : SHOTS.map((shot) => ({ shot }))

export function hardestReached(
  setup: TennisSetup,
  seat: Seat,
  strokes: readonly Stroke[],
  { pace, roll, calm }: { pace: number; roll: number; calm?: boolean },
): Stroke | undefined {
  return strokes
    .filter((stroke) => rollNeeded(setup, seat, stroke, pace, calm) <= roll)
    .sort((a, b) => difficultyOf(setup, b) - difficultyOf(setup, a))[0]
}

/** The aims and effects that may go with a stroke now, which are the same for every stroke. */
export function legalExtras(match: Match): Pick<Stroke, 'aim' | 'calm' | 'press'>[] {
  const seat = toPlay(match)
  if (seat === null) return []
  const rival = otherSide(sideOf(seat))
  const aimed = match.ball && match.setup.players.length === 4
  const [any] = plainStrokes(match.setup, !match.ball)
  return (aimed ? [{ aim: rival }, { aim: rival + 2 }] : [{}])
    .flatMap((aim) => EFFECTS.map((effects) => ({ ...aim, ...effects })))
    .filter((extra) => !whyNot(match, { ...any!, ...extra }))
}

export function isSameStroke(a: Stroke, b: Stroke): boolean {
  const kind = (stroke: Stroke) => ('serve' in stroke ? stroke.serve : stroke.shot)
  return (
    kind(a) === kind(b) &&
    a.roll === b.roll &&
    a.calm === b.calm &&
    a.press === b.press &&
    a.aim === b.aim
  )
}
