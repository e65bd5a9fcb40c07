import type { PowerId } from '#shared/hero-run/content'
import type { Effect, PowerUse } from '#shared/hero-run/effects'
import type { Die } from '#shared/hero-run/types'
import { ok, refuse } from '#shared/result'
import { count } from '#shared/words'
import { noRectangle, unavailable, type Board, type BoardChange } from './board'
import { cardOf } from './effects/cards'
import { POWERS } from './effects/powers'
import type { RoundRules } from './effects/round-rules'

export interface Powered {
  readonly use: PowerUse
  readonly board: Board
  readonly used: readonly Die[]
  readonly made: readonly Die[]
}

export function usePower(
  rules: RoundRules,
  board: Board,
  power: Effect<PowerId> | undefined,
  use: PowerUse,
): BoardChange {
  if (!power) return refuse('illegal-move', 'This hero has no power')
  const entry = POWERS[power.id]
  if (board.powersUsed >= rules.powerUses)
    return refuse('illegal-move', `${entry.name} has been used in this round`)
  const [picks, others] = 'onDice' in entry ? [use.dice, use.on] : [use.on, use.dice]
  const { length } = entry.prompts
  if (others.length > 0 || picks.length !== length || new Set(picks).size < length) {
    const wanted =
      'onDice' in entry
        ? count(length, 'die', 'different dice')
        : count(length, 'rectangle', 'different rectangles')
    return refuse('illegal-move', `${entry.name} is used on ${wanted}`)
  }
  const gone = use.dice.find((id) => !board.tray.some((die) => die.id === id))
  if (gone !== undefined) return unavailable(board, gone)
  const missing = use.on.find((on) => !board.rectangles[on])
  if (missing !== undefined) return noRectangle(missing)

  const done = powered(rules, board, power, use)
  if (!done) return refuse('illegal-move', `${entry.name} would do nothing there`)
  const { used: dice, made } = done
  return ok({
    board: done.board,
    cue: {
      type: 'power-used',
      power: cardOf(rules.conditions.book, power),
      dice,
      made,
      on: use.on,
    },
  })
}

/** Every legal use, with what it leads to. Of each group of `alike` dice, one is tried for all. */
export function powerUses(
  rules: RoundRules,
  board: Board,
  power: Effect<PowerId> | undefined,
  alike: readonly (readonly Die[])[] = board.tray.map((die) => [die]),
): Powered[] {
  if (!power || board.powersUsed >= rules.powerUses) return []
  const entry = POWERS[power.id]
  const groups =
    'onDice' in entry
      ? alike.map((dice) => dice.map(({ id }) => id))
      : board.rectangles.map((_, on) => [on])
  const lists = entry.prompts.reduce<number[][]>(
    (begun) =>
      begun.flatMap((picks) =>
        groups
          .flatMap((group) => group.find((each) => !picks.includes(each)) ?? [])
          .map((each) => [...picks, each]),
      ),
    [[]],
  )
  return lists.flatMap((picks) => {
    const use = 'onDice' in entry ? { dice: picks, on: [] } : { dice: [], on: picks }
    return powered(rules, board, power, use) ?? []
  })
}

function powered(
  rules: RoundRules,
  board: Board,
  { id, numbers }: Effect<PowerId>,
  use: PowerUse,
): Powered | undefined {
  const entry = POWERS[id]
  const powersUsed = board.powersUsed + 1
  if ('onDice' in entry) {
    const picked = use.dice.map((id) => board.tray.find((die) => die.id === id)!)
    const change = entry.onDice(picked, board.tray, ...numbers)
    if (!change) return undefined
    const { used } = change
    // A changed die is still one that was kept.
    const made = change.made.map((face, at) => ({
      ...face,
      kept: (used[at] ?? used[0]!).kept,
      id: board.nextId + at,
    }))
    const gone = new Set(used)
    const tray = [...board.tray.filter((die) => !gone.has(die)), ...made]
    const nextId = board.nextId + made.length
    return { use, used, made, board: { ...board, tray, nextId, powersUsed } }
  }

  const { colour } = board.rectangles[use.on[0]!]!
  const reached = entry.byColour
    ? [...board.rectangles.keys()].filter((on) => board.rectangles[on]!.colour === colour)
    : use.on
  const changed = entry.onRectangles(
    reached.map((on) => board.rectangles[on]!),
    ...numbers,
  )
  if (!changed) return undefined
  const rectangles = board.rectangles.map(
    (rectangle, on) => changed[reached.indexOf(on)] ?? rectangle,
  )
  // Dice that a rectangle would not take now go back to the tray.
  const back = board.placed.flatMap((dice, on) =>
    dice.filter((die) => rules.bar(die, rectangles[on]!, on, [])),
  )
  const placed = board.placed.map((dice) => dice.filter((die) => !back.includes(die)))
  const tray = [...board.tray, ...back]
  return { use, used: [], made: [], board: { ...board, rectangles, tray, placed, powersUsed } }
}
