import type { Hero } from '#shared/hero-run/types'
import { seededDice } from '../../dice'
import type { RunStep } from '../run'
import { newSeed } from '../seeds'
import { playOut, type Player } from './play-out'

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

/** The median of so many runs. Every hero and player meets the same seeds. */
export function trial(hero: Hero, player: Player, runs: number, onStep?: (step: RunStep) => void) {
  const setup = { players: [hero.name], heroes: [hero] }
  const ends = Array.from({ length: runs }, (_, run) => {
    return playOut(setup, newSeed(seededDice('trial', run)), player, onStep).seats[0]!
  })
  return {
    rounds: median(ends.map(({ rounds }) => rounds)),
    score: median(ends.map(({ score }) => score)),
  }
}
