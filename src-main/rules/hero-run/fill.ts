import type { Die } from '#shared/hero-run/types'
import type { Board } from './board'
import type { RoundRules } from './effects/round-rules'
import { sumOf } from './scoring'

const pipsOf = (dice: readonly Die[]) => sumOf(dice, ({ value }) => value)

/**
 * The cheapest dice of a rectangle's own colour that meet its target: the fewest pips, and then the
 * fewest dice. Null if it is met already, or no such dice meet it.
 */
export function fillFor(rules: RoundRules, board: Board, on: number): readonly Die[] | null {
  const [rectangle, there] = [board.rectangles[on]!, board.placed[on]!]
  const before = rules.blocks(board.rectangles.slice(0, on), board.placed).at(-1)
  const own = board.tray
    .filter(({ colour }) => colour === rectangle.colour)
    .sort((a, b) => b.value - a.value || Number(b.kept) - Number(a.kept) || a.id - b.id)

  function* meeting(added: readonly Die[], from: number): Generator<readonly Die[]> {
    const dice = [...there, ...added]
    if (rules.block(rectangle, on, dice, before).sum >= rectangle.target) return yield added
    for (let at = from; at < own.length && dice.length < rectangle.size; at++) {
      const [die, last] = [own[at]!, own[at - 1]!]
      const repeats = at > from && die.value === last.value && die.kept === last.kept
      if (!repeats && !rules.bar(die, rectangle, on, dice)) yield* meeting([...added, die], at + 1)
    }
  }

  const [cheapest] = [...meeting([], 0)].sort(
    (a, b) => pipsOf(a) - pipsOf(b) || a.length - b.length,
  )
  return cheapest?.length ? cheapest : null
}
