import { endingOf, moveDice } from '../board'
import { powerUses } from '../power'
import { rulesOf } from '../turn'

const spelt = (dice) => dice.map(({ colour, value, kept }) => `${colour}${value}${kept}`).sort()

/** The least damage and then the most score, from every order of the rules' own moves. */
export function bestOfEveryPlay(turn) {
  const rules = rulesOf(turn)
  const seen = new Set()
  let best = { damage: Infinity, score: 0 }

  function visit(board) {
    const { tray, placed, rectangles, throws, powersUsed } = board
    const key = JSON.stringify([spelt(tray), placed.map(spelt), rectangles, throws, powersUsed])
    if (seen.has(key)) return
    seen.add(key)
    const { damage, score } = endingOf(rules, board).result
    if (damage < best.damage || (damage === best.damage && score > best.score))
      best = { damage, score }

    const moves = tray.flatMap(({ id }, at) => [
      ...rectangles.map((_, on) => ({ place: id, on })),
      ...tray.slice(0, at).map((other) => ({ bucket: [other.id, id] })),
    ])
    for (const move of moves) {
      const moved = moveDice(rules, board, move)
      if (moved.ok) visit(moved.value.board)
    }
    for (const use of powerUses(rules, board, turn.power)) visit(use.board)
  }

  visit(turn.dealt)
  return best
}
