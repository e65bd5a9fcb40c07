import { SHOTS } from '#shared/tennis/types'
import { pick, seededDice } from '../../../dice'
import { apply } from '../../match'
import { newMatch } from '../../testing/matches'
import { advise } from '..'

export const styleOf = (costs = {}, serveDiscount = 0) => ({ name: 'Test', costs, serveDiscount })

/** A style with any numbers that a file may bring. */
export const wildStyle = (dice) =>
  styleOf(Object.fromEntries(SHOTS.map((shot) => [shot, dice.roll(21) - 1])), dice.roll(21) - 11)

export const at = (match, score) => ({ ...match, score: { ...match.score, ...score } })

export const ballTo = (to, difficulty = 3, pressed = false) => ({
  from: 1 - (to % 2),
  to,
  difficulty,
  pressed,
})

/** Any position of an advanced singles game, with up to `most` power each. */
export function gamePosition(setup, most, dice) {
  const upTo = (n) => dice.roll(n + 1) - 1
  const ball = ballTo(upTo(1), pick(dice, [3, 5, 6, 7, 8, 9, 10]), upTo(1) === 1)
  const kits = { power: [upTo(most), upTo(most)], damage: [upTo(2), upTo(2)] }
  return at(newMatch(setup, { ...kits, ball: upTo(2) ? ball : null }), {
    points: [upTo(3), upTo(3)],
  })
}

export const best = (match) => advise(match).moves[0].move

/** Side 0's share of seeded matches through the real rules, and four standard errors of that. */
export function simulate(from, matches, choose = best) {
  const dice = seededDice('simulate')
  let wins = 0
  for (let nth = 0; nth < matches; nth++) {
    let match = from
    while (match.score.winner === null) match = apply(match, choose(match), dice).value.state
    wins += 1 - match.score.winner
  }
  const share = wins / matches
  return { share, margin: 4 * Math.sqrt((share * (1 - share)) / matches) }
}
