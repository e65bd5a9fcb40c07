import type { Seat, Shot, Stroke } from '#shared/tennis/types'

/** A place on the court, in hundredths of its width and height. */
export interface Spot {
  readonly x: number
  readonly y: number
}

const onSideOf = (seat: Seat, x: number) => (seat % 2 === 0 ? x : 100 - x)

/** Where a player's feet are. Side 0 has the left end, and in doubles the lower seat the far lane. */
export function feetOf(seat: Seat, seats: number): Spot {
  if (seats === 2) return { x: onSideOf(seat, 18), y: 66 }
  return seat < 2 ? { x: onSideOf(seat, 26), y: 40 } : { x: onSideOf(seat, 14), y: 84 }
}

/** Where the ball waits to be hit. */
export function racketOf(seat: Seat, seats: number): Spot {
  const { x, y } = feetOf(seat, seats)
  return { x: x + (seat % 2 === 0 ? 10 : -10), y: y - 14 }
}

/** The middle of a player's held dice: clear of their figure, their name and the ball. */
export function handOf(seat: Seat, seats: number): Spot {
  if (seats === 2) return { x: onSideOf(seat, 18), y: 88 }
  return seat < 2 ? { x: onSideOf(seat, 10.5), y: 33 } : { x: onSideOf(seat, 33), y: 78 }
}

/** Clear of the hands with held dice, and of the pad with real ones. */
const DIE_SPOTS = { app: { x: 40, y: 62 }, held: { x: 40, y: 50 }, real: { x: 34, y: 70 } }

export function dieSpotOf(seat: Seat, dice: keyof typeof DIE_SPOTS): Spot {
  const { x, y } = DIE_SPOTS[dice]
  return { x: onSideOf(seat, x), y }
}

interface Shape {
  /** The heights of the arcs before and after the bounce. */
  readonly rise: number
  readonly kick: number
  /** How far along the way it bounces. */
  readonly bounce: number
  /** Above 1 it dips late; below 1 it floats down. */
  readonly dip: number
  readonly ms: number
}

const SHAPES: Record<Shot | 'serve', Shape> = {
  serve: { rise: 16, kick: 6, bounce: 0.74, dip: 0.7, ms: 430 },
  straight: { rise: 9, kick: 3, bounce: 0.82, dip: 1, ms: 400 },
  topspin: { rise: 30, kick: 13, bounce: 0.76, dip: 1.5, ms: 560 },
  slice: { rise: 12, kick: 1, bounce: 0.7, dip: 0.6, ms: 620 },
  dropshot: { rise: 40, kick: 6, bounce: 0.6, dip: 1, ms: 760 },
}

/** How far above the ground a racket holds the ball. */
const REACH = 14
const STEPS = 30

export const shapeOf = (stroke: Stroke) => SHAPES['serve' in stroke ? 'serve' : stroke.shot]

const arc = (t: number) => 4 * t * (1 - t)

/** Points along a ball's flight, at even steps of time: over the net with one bounce, or into it. */
export function flightOf(shape: Shape, from: Spot, to: Spot, lands: boolean): Spot[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const t = step / STEPS
    const { along, height } = lands
      ? overTheNet(shape, t)
      : intoTheNet(shape, t, (50 - from.x) / (to.x - from.x))
    return {
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along + REACH - height,
    }
  })
}

function overTheNet({ rise, kick, bounce, dip }: Shape, t: number) {
  if (t < bounce)
    return { along: t, height: REACH * (1 - t / bounce) + rise * arc((t / bounce) ** dip) }
  const after = (t - bounce) / (1 - bounce)
  return { along: t, height: REACH * after + kick * arc(after) }
}

/** How far through a flight that fails the ball meets the net. */
export const IMPACT = 0.55

function intoTheNet({ rise }: Shape, t: number, net: number) {
  if (t < IMPACT)
    return {
      along: (net * t) / IMPACT,
      height: REACH - (6 * t) / IMPACT + 0.4 * rise * arc(t / IMPACT),
    }
  const after = (t - IMPACT) / (1 - IMPACT)
  return {
    along: net - 0.07 * after,
    height: 8 * (1 - after) * Math.abs(Math.cos(1.5 * Math.PI * after)),
  }
}

export const placeAt = ({ x, y }: Spot) => ({ translate: `${x}cqw ${y}cqh` })
