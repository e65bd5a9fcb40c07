import type { Contribution } from '#shared/hero-run/effects'
import type {
  ByColour,
  Die,
  DieRoll,
  Rectangle,
  RectangleView,
  RunCue,
  RunMove,
} from '#shared/hero-run/types'
import { DIE_COLOURS } from '#shared/hero-run/types'
import { ok, refuse, type Refusal, type Result } from '#shared/result'
import { cardOf } from './effects/cards'
import type { RoundRules } from './effects/round-rules'
import { sharingOut } from './effects/sources'
import { sumOf } from './scoring'

/** Where the dice lie during a round. */
export interface Board {
  readonly rectangles: readonly Rectangle[]
  readonly tray: readonly Die[]
  /** By rectangle. */
  readonly placed: readonly (readonly Die[])[]
  readonly nextId: number
  readonly throws: number
  readonly powersUsed: number
}

export type DiceMove = Extract<
  RunMove,
  { place: number } | { takeBack: number } | { bucket: unknown }
>
export type BoardChange = Result<{ readonly board: Board; readonly cue: RunCue }>

export function layOut(dice: readonly DieRoll[], rectangles: readonly Rectangle[]): Board {
  return {
    rectangles,
    tray: dice.map((die, id) => ({ kept: false, ...die, id })),
    placed: rectangles.map(() => []),
    nextId: dice.length,
    throws: 0,
    powersUsed: 0,
  }
}

/** Joins new rolls to kept dice, and drops those of least `worth` from a colour over its storage. */
export function gather(
  kept: readonly DieRoll[],
  rolled: readonly DieRoll[],
  storage: ByColour,
  worth: (die: Omit<Die, 'id'>) => number = ({ value }) => value,
) {
  const all = [
    ...kept.map(({ colour, value }) => ({ colour, value, kept: true })),
    ...rolled.map(({ colour, value }) => ({ colour, value, kept: false })),
  ].sort((a, b) => worth(b) - worth(a) || b.value - a.value)
  const dice: Omit<Die, 'id'>[] = []
  const dropped: DieRoll[] = []
  for (const colour of DIE_COLOURS) {
    const owned = all.filter((die) => die.colour === colour)
    dice.push(...owned.slice(0, storage[colour]))
    dropped.push(...owned.slice(storage[colour]).map(({ value }) => ({ colour, value })))
  }
  return { dice, dropped }
}

export function moveDice(rules: RoundRules, board: Board, move: DiceMove): BoardChange {
  if ('place' in move) return place(rules, board, move.place, move.on)
  return 'bucket' in move ? bucket(rules, board, ...move.bucket) : takeBack(board, move.takeBack)
}

export function canPlace(rules: RoundRules, board: Board, die: DieRoll, on: number): boolean {
  const [rectangle, there] = [board.rectangles[on]!, board.placed[on]!]
  return there.length < rectangle.size && !rules.bar(die, rectangle, on, there)
}

export const resultsOf = (rules: RoundRules, board: Board): RectangleView[] =>
  endingOf(rules, board).rectangles

/** What ending the round now would come to. */
export function endingOf(rules: RoundRules, board: Board) {
  const effects: Contribution[] = []
  const notes = board.rectangles.map((): Contribution[] => [])
  const blocks = rules
    .blocks(board.rectangles, board.placed, notes)
    .map((block, on) => ({ ...block, marks: rules.marks(on), effects: notes[on]! }))
  const ending = rules.end(blocks, board.tray, board.throws, effects)
  const { score, damage, heal } = ending
  let { nextId } = board
  const unchanged = new Map<DieRoll, Die>(board.tray.map((die) => [die, die]))
  const kept = rules
    .kept(ending, effects)
    .map((face) => unchanged.get(face) ?? { ...face, kept: false, id: nextId++ })
  const asHad = sharingOut(heal)
  const rectangles = blocks.map((block): RectangleView => {
    const effects = asHad(block.effects)
    return { ...block, effects, heal: sumOf(effects, ({ heal }) => heal) }
  })
  return {
    result: { score, damage, heal, effects: asHad(effects), kept },
    rectangles,
    relics: rules.relicsAfter(ending),
  }
}

function place(rules: RoundRules, board: Board, id: number, on: number): BoardChange {
  const die = board.tray.find((die) => die.id === id)
  if (!die) return unavailable(board, id)
  const rectangle = board.rectangles[on]
  if (!rectangle) return noRectangle(on)
  const there = board.placed[on]!
  const bar = rules.bar(die, rectangle, on, there)
  if (bar === 'colour') {
    return refuse(
      'wrong-colour',
      `A ${die.colour} die cannot go on a ${rectangle.colour} rectangle`,
    )
  }
  if (there.length >= rectangle.size) {
    return refuse('rectangle-full', `That ${rectangle.colour} rectangle is full`)
  }
  if (bar) {
    const { book, traits } = rules.conditions
    const { text } = cardOf(
      book,
      traits.find(({ id }) => id === bar.id)!,
    )
    return refuse('illegal-move', text.slice(0, -1))
  }
  const tray = board.tray.filter((other) => other !== die)
  const placed = board.placed.with(on, [...there, die])
  return ok({ board: { ...board, tray, placed }, cue: { type: 'placed', die, on } })
}

function takeBack(board: Board, id: number): BoardChange {
  for (const [on, there] of board.placed.entries()) {
    const die = there.find((die) => die.id === id)
    if (!die) continue
    const left = there.filter((other) => other !== die)
    const next = { ...board, tray: [...board.tray, die], placed: board.placed.with(on, left) }
    return ok({ board: next, cue: { type: 'taken-back', die, on } })
  }
  return refuse('die-unavailable', 'That die is not on a rectangle')
}

function bucket(rules: RoundRules, board: Board, firstId: number, secondId: number): BoardChange {
  const shut = whyNoBucket(rules)
  if (shut) return refuse('illegal-move', shut)
  if (firstId === secondId) return refuse('die-unavailable', 'The bucket takes two different dice')
  const first = board.tray.find((die) => die.id === firstId)
  const second = board.tray.find((die) => die.id === secondId)
  if (!first || !second) return unavailable(board, first ? secondId : firstId)
  const value = rules.bucket(first.value, second.value)
  const made: Die = { kept: false, colour: 'black', value, id: board.nextId }
  const twin = board.throws < rules.twinThrows ? { ...made, id: made.id + 1 } : null
  const out = twin ? [made, twin] : [made]
  const tray = [...board.tray.filter((die) => die !== first && die !== second), ...out]
  return ok({
    board: { ...board, tray, nextId: board.nextId + out.length, throws: board.throws + 1 },
    cue: { type: 'bucketed', dice: [first, second], made, twin },
  })
}

export const whyNoBucket = ({ bucketShutBy }: RoundRules): string | null =>
  bucketShutBy ? `${bucketShutBy} has shut the bucket for this round` : null

export const noRectangle = (on: number): Refusal =>
  refuse('illegal-move', `There is no rectangle ${on}`)

export function unavailable(board: Board, id: number): Refusal {
  if (board.placed.some((there) => there.some((die) => die.id === id))) {
    return refuse('die-unavailable', 'That die is already on a rectangle')
  }
  const thrown = Number.isInteger(id) && id >= 0 && id < board.nextId
  const gone =
    board.powersUsed > 0 ? 'That die has been used up' : 'That die has gone into the bucket'
  return refuse('die-unavailable', thrown ? gone : `There is no die ${id}`)
}
