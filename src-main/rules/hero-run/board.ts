import type {
  ByColour,
  Die,
  Face,
  Rectangle,
  RectangleView,
  RunEvent,
  RunMove,
} from '#shared/hero-run/types'
import { DIE_COLOURS } from '#shared/hero-run/types'
import { ok, refuse, type Refusal, type Result } from '#shared/result'
import { bucketValue, damageOf, fits, scoreOf } from './scoring'

/** Where the dice lie during a round. */
export interface Board {
  readonly tray: readonly Die[]
  /** By rectangle. */
  readonly placed: readonly (readonly Die[])[]
  readonly nextId: number
}

export type BoardMove = Extract<
  RunMove,
  { place: number } | { takeBack: number } | { bucket: unknown }
>
type Moved = Result<{ readonly board: Board; readonly event: RunEvent }>

export function layOut(dice: readonly Face[], rectangles: readonly Rectangle[]): Board {
  return {
    tray: dice.map((die, id) => ({ kept: false, ...die, id })),
    placed: rectangles.map(() => []),
    nextId: dice.length,
  }
}

/** Joins new rolls to kept dice, and drops the lowest of any colour that is over its storage. */
export function gather(
  kept: readonly Face[],
  rolls: ByColour<readonly number[]>,
  storage: ByColour,
) {
  const dice: Omit<Die, 'id'>[] = []
  const dropped: Face[] = []
  for (const colour of DIE_COLOURS) {
    const held = [
      ...kept.flatMap((die) =>
        die.colour === colour ? { colour, value: die.value, kept: true } : [],
      ),
      ...rolls[colour].map((value) => ({ colour, value, kept: false })),
    ].sort((a, b) => b.value - a.value)
    dice.push(...held.slice(0, storage[colour]))
    dropped.push(...held.slice(storage[colour]).map(({ value }) => ({ colour, value })))
  }
  return { dice, dropped }
}

export function moveDice(board: Board, rectangles: readonly Rectangle[], move: BoardMove): Moved {
  if ('place' in move) return place(board, rectangles, move.place, move.on)
  return 'bucket' in move ? bucket(board, ...move.bucket) : takeBack(board, move.takeBack)
}

export function resultsOf(board: Board, rectangles: readonly Rectangle[]): RectangleView[] {
  return rectangles.map(({ colour, size, target }, on) => {
    const dice = board.placed[on]!
    const sum = dice.reduce((total, die) => total + die.value, 0)
    const [score, damage] = [scoreOf(sum, target), damageOf(sum, target)]
    return { colour, size, target, dice, sum, score, damage }
  })
}

function place(board: Board, rectangles: readonly Rectangle[], id: number, on: number): Moved {
  const die = board.tray.find((die) => die.id === id)
  if (!die) return unavailable(board, id)
  const rectangle = rectangles[on]
  if (!rectangle) return refuse('illegal-move', `There is no rectangle ${on}`)
  if (!fits(die, rectangle)) {
    return refuse(
      'wrong-colour',
      `A ${die.colour} die cannot go on a ${rectangle.colour} rectangle`,
    )
  }
  const there = board.placed[on]!
  if (there.length >= rectangle.size) {
    return refuse('rectangle-full', `That ${rectangle.colour} rectangle is full`)
  }
  const tray = board.tray.filter((other) => other !== die)
  const placed = board.placed.with(on, [...there, die])
  return ok({ board: { tray, placed, nextId: board.nextId }, event: { type: 'placed', die, on } })
}

function takeBack(board: Board, id: number): Moved {
  for (const [on, there] of board.placed.entries()) {
    const die = there.find((die) => die.id === id)
    if (!die) continue
    const left = there.filter((other) => other !== die)
    const next = { ...board, tray: [...board.tray, die], placed: board.placed.with(on, left) }
    return ok({ board: next, event: { type: 'taken-back', die, on } })
  }
  return refuse('die-unavailable', 'That die is not on a rectangle')
}

function bucket(board: Board, firstId: number, secondId: number): Moved {
  if (firstId === secondId) return refuse('die-unavailable', 'The bucket takes two different dice')
  const first = board.tray.find((die) => die.id === firstId)
  const second = board.tray.find((die) => die.id === secondId)
  if (!first || !second) return unavailable(board, first ? secondId : firstId)
  const value = bucketValue(first.value, second.value)
  const made: Die = { kept: false, colour: 'black', value, id: board.nextId }
  const tray = [...board.tray.filter((die) => die !== first && die !== second), made]
  return ok({
    board: { tray, placed: board.placed, nextId: board.nextId + 1 },
    event: { type: 'bucketed', dice: [first, second], made },
  })
}

function unavailable(board: Board, id: number): Refusal {
  if (board.placed.some((there) => there.some((die) => die.id === id))) {
    return refuse('die-unavailable', 'That die is already on a rectangle')
  }
  const thrown = Number.isInteger(id) && id >= 0 && id < board.nextId
  const why = thrown ? 'That die has gone into the bucket' : `There is no die ${id}`
  return refuse('die-unavailable', why)
}
