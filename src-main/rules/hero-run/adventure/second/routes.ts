import type { ActMap, Place } from '#shared/hero-run/types'
import { seatToMove, type Run } from '../../state'
import { actOf, stepOf } from './acts'

type Steps = ActMap['steps']

export const mapOf = ({ maps, round }: Run): ActMap => maps[actOf(round)]!

/** Every way to the boss from some places of a step, as the place taken at that step and each later one. */
export function routesFrom(
  steps: Steps,
  step = 0,
  from: readonly number[] = [...steps[0]!.keys()],
): number[][] {
  if (step >= steps.length) return [[]]
  return from.flatMap((lane) =>
    routesFrom(steps, step + 1, steps[step]![lane]!.next).map((rest) => [lane, ...rest]),
  )
}

export const placesOn = (steps: Steps, route: readonly number[]): Place[] =>
  route.map((lane, at) => steps[steps.length - route.length + at]![lane]!)

/** Where the seat to play went in a round, if that was on a map. */
export const placeIn = (run: Run, round: number): Place | undefined =>
  run.maps[actOf(round)]?.steps[stepOf(round)]?.[seatToMove(run).route[round] ?? -1]

/** The places of this round's step that the seat to play can go to. A path is a place in this list. */
export const lanesOpen = (run: Run): readonly number[] =>
  stepOf(run.round) === 0 ? [...mapOf(run).steps[0]!.keys()] : placeIn(run, run.round - 1)!.next
