import type { Choice, RunMove, Term } from '#shared/hero-run/types'
import { best } from '../../solver/best'
import { playRound, type Budget } from '../../solver/play-round'
import { seatToMove, type Run, type SeatState } from '../../state'
import { buildOf } from './build'
import { forecaster } from './forecast'
import { lanesOpen, placeIn } from './routes'
import { replacing } from './stops/choose'
import { STOPS } from './stops/entries'
import { barTo, withTerms } from './stops/terms'
import { choicesOpen } from './stops/view'
import { chanceOf } from './stops/wager'

/** A prize is redrawn when its best is worth less than this share of what one more die would be. */
const POOR_PRIZE = 0.9

export const BUDGET: Budget = { effort: 7, heat: [2, 0.4] }

export function computerMoves(run: Run): RunMove[] {
  if (run.phase === 'placing') return playRound(run, BUDGET)
  if (run.phase === 'reward') return [bestChoice(run)]
  const [{ going }, build] = [forecaster(run), buildOf(seatToMove(run))]
  return [{ path: best(lanesOpen(run), (lane) => going(build, lane)) }]
}

function bestChoice(run: Run): RunMove {
  const own = seatToMove(run)
  const { id, choices } = run.visit!
  const { leaving } = forecaster(run)
  const lanes = placeIn(run, run.round)?.next ?? []
  const worthOf = (hero: SeatState) => leaving(buildOf(hero), lanes)

  /** The hero after some terms, having given up the relic that it misses least, if it must. */
  function taking(hero: SeatState, terms: readonly Term[]) {
    const after = withTerms(hero, terms)
    const places = after.relics.length > after.relicSlots ? [...hero.relics.keys()] : [undefined]
    const worths = places.map((replace) => worthOf(replacing(after, replace)))
    const at = best(worths, Number)
    return { hero: replacing(after, places[at]), replace: places[at], worth: worths[at]! }
  }

  const open = choicesOpen(run).map((at) => choices[at]!)
  const taken = open.map(({ terms }) => taking(own, terms))

  function worthOfChoice({ id: choice, terms, wager }: Choice, at: number): number {
    const { hero, worth } = taken[at]!
    if (choice === 'redraw') {
      const withDie = worthOf({
        ...own,
        dice: { ...own.dice, red: own.dice.red + 1 },
        storage: { ...own.storage, red: own.storage.red + 1 },
      })
      return worth + POOR_PRIZE * (withDie - worth)
    }
    if (wager) {
      const chance = chanceOf(own, wager)
      return (
        chance * Math.max(worth, taking(hero, wager.win).worth) +
        (1 - chance) * taking(hero, wager.lose).worth
      )
    }
    if (!STOPS[id].stays || terms.length === 0) return worth
    // Two cheap things may be better than one dear one.
    const more = open.filter((other, place) => place !== at && !barTo(hero, other.terms))
    return Math.max(worth, ...more.map((other) => taking(hero, other.terms).worth - 0.01))
  }

  const reward = best(open, worthOfChoice)
  const { replace } = taken[reward]!
  return replace === undefined ? { reward } : { reward, replace }
}
