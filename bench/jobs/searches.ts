import type { Position } from '#shared/hero-run/coach'
import { COLOURS, DIE_COLOURS, HERO_IDS, type Rectangle } from '#shared/hero-run/types'
import { must } from '#shared/result'
import type { Format } from '#shared/tennis/types'
import { upgradeOf } from '../../src-main/rules/hero-run/effects/cards'
import { heroOf } from '../../src-main/rules/hero-run/heroes'
import type { Run } from '../../src-main/rules/hero-run/run'
import { LARGEST_RECTANGLE, SIDES } from '../../src-main/rules/hero-run/scoring'
import { newSeed } from '../../src-main/rules/hero-run/seeds'
import { playOut } from '../../src-main/rules/hero-run/simulated/play-out'
import { sensible } from '../../src-main/rules/hero-run/simulated/players'
import { bestPlay, computerMoves, hintFor } from '../../src-main/rules/hero-run/solver'
import { pick, seededDice, type Dice } from '../../src-main/rules/dice'
import { dealHands } from '../../src-main/rules/tennis/held/hands'
import { apply, startMatch, toPlay, type Match } from '../../src-main/rules/tennis/match'
import { advise, solvingAhead } from '../../src-main/rules/tennis/solver'
import { offeredStrokes } from '../../src-main/rules/tennis/strokes'
import { play } from '../../scripts/measures/hero/adventures'
import { timed } from '../figures'
import { anyStroke, namesFor } from './games'

const opening = (format: Format) => startMatch({ format, rules: 'advanced', players: namesFor(2) })

/** Gives one position after another, starting again whenever the match ends. */
function endless(first: Match, choose = anyStroke): () => Match {
  const dice = seededDice('bench')
  let match = first
  return () => {
    match = must(apply(match, choose(match, dice), dice)).state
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
  const times = Array.from({ length: hints }, next).map((match) => {
    // The app does this while the move before plays out.
    solvingAhead(match)?.()
    return timed(() => advise(match))
  })
  const hoarded = { ...first, power: [9, 0] }
  solvingAhead(hoarded)!()
  return { solving, before, peak, hints: times, withHoard: timed(() => advise(hoarded)) }
}

/** Hints with held dice where the search is widest: advanced doubles. The first finds the stakes. */
export function heldHints(hints: number): number[] {
  const held = dealHands(4, seededDice('bench'))
  const next = endless(
    startMatch({ format: 'set', rules: 'advanced', players: namesFor(4), held }),
    (match) => offeredStrokes(match).findLast(({ calm, press }) => !calm && !press)!,
  )
  return Array.from({ length: hints }, next).map((match) => timed(() => advise(match)))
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

/** The same round with the two relics that add searches to a hint, both upgraded. */
function widest(run: Run): Run {
  const { conditions } = run.turn!
  const added = (['yoke', 'hourglass'] as const).map((id) => ({
    ...upgradeOf(conditions.book, id),
    grown: 0,
  }))
  const others = conditions.relics.filter(({ id }) => !added.some((relic) => relic.id === id))
  const relics = [...added, ...others]
  return { ...run, turn: { ...run.turn!, conditions: { ...conditions, relics } } }
}

/** Times the hint in every round of the computer's Adventures, at the highest rank. */
export function adventureHints(runs: number) {
  const rounds = play(computerMoves, { name: 'bench', runs, rank: 5 }, (steps) =>
    steps.flatMap(({ entry, state }) => (entry.deal ? state : [])),
  ).flat()
  const timeHint = (run: Run) => timed(() => hintFor(run))
  return { real: rounds.map(timeHint), widest: rounds.map(widest).map(timeHint) }
}
