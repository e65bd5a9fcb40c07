import type { Position } from '#shared/hero-run/coach'
import { COLOURS, DIE_COLOURS, HERO_IDS, type Rectangle } from '#shared/hero-run/types'
import { must } from '#shared/result'
import type { Format } from '#shared/tennis/types'
import { heroOf } from '../../src-main/rules/hero-run/heroes'
import { LARGEST_RECTANGLE, SIDES } from '../../src-main/rules/hero-run/scoring'
import { newSeed } from '../../src-main/rules/hero-run/seeds'
import { playOut } from '../../src-main/rules/hero-run/simulated/play-out'
import { sensible } from '../../src-main/rules/hero-run/simulated/players'
import { bestPlay, hintFor } from '../../src-main/rules/hero-run/solver'
import { pick, seededDice, type Dice } from '../../src-main/rules/dice'
import { apply, startMatch, toPlay, type Match } from '../../src-main/rules/tennis/match'
import { advise } from '../../src-main/rules/tennis/solver'
import { timed } from '../figures'
import { anyStroke, namesFor } from './games'

const opening = (format: Format) => startMatch({ format, rules: 'advanced', players: namesFor(2) })

/** Gives one position after another, starting again whenever the match ends. */
function endless(first: Match): () => Match {
  const dice = seededDice('bench')
  let match = first
  return () => {
    match = must(apply(match, anyStroke(match, dice), dice)).state
    return toPlay(match) === null ? (match = first) : match
  }
}

/** Moves a second, with the choosing of them and the dice included. */
export function tennisRules(moves: number): number {
  const next = endless(opening('best-of-3'))
  const took = timed(() => {
    for (let move = 0; move < moves; move++) next()
  })
  return moves / (took / 1000)
}

export function tennisHints(hints: number) {
  const first = opening('game')
  const before = process.memoryUsage.rss()
  const solving = timed(() => advise(first))
  const peak = 1024 * process.resourceUsage().maxRSS
  const next = endless(first)
  const times: number[] = []
  /** Once a player has hoarded power, the game is solved again with finer tables. */
  let solvingAgain = 0
  for (const match of Array.from({ length: hints }, next)) {
    let solved = false
    const took = timed(() => advise(match, () => (solved = true)))
    if (solved) solvingAgain = took
    else times.push(took)
  }
  return { solving, solvingAgain, before, peak, hints: times }
}

/** So many dice, against rectangles with as many cells in all. */
function positionWith(size: number, dice: Dice): Position {
  const rectangles: Rectangle[] = []
  for (let left = size; left > 0; left -= rectangles.at(-1)!.size) {
    const cells = dice.roll(Math.min(LARGEST_RECTANGLE, left))
    rectangles.push({
      colour: pick(dice, COLOURS),
      size: cells,
      target: cells - 1 + dice.roll(cells * (SIDES - 1) + 1),
    })
  }
  const faces = Array.from({ length: size }, () => ({
    colour: pick(dice, DIE_COLOURS),
    value: dice.roll(SIDES),
  }))
  return { dice: faces, rectangles }
}

/** Times the hint in every round of a run by each hero, then on made-up positions of each size. */
export function runHints(sizes: number[], each: number) {
  const dice = seededDice('bench')
  const rounds: number[] = []
  for (const id of HERO_IDS) {
    playOut({ players: namesFor(1), heroes: [heroOf(id)] }, newSeed(dice), (run) => {
      if (run.phase === 'placing') rounds.push(timed(() => hintFor(run)))
      return sensible(run)
    })
  }
  const bySize = sizes.map((size) => {
    const positions = Array.from({ length: each }, () => positionWith(size, dice))
    return { size, times: positions.map((position) => timed(() => bestPlay(position))) }
  })
  const crowded = Array.from({ length: each }, () => ({
    dice: positionWith(12, dice).dice,
    rectangles: positionWith(800, dice).rectangles.slice(0, 200),
  })).map((position) => timed(() => bestPlay(position)))
  return { rounds, bySize, crowded }
}
