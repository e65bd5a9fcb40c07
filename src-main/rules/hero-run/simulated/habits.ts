import type { ChoiceView, Place, RunMove } from '#shared/hero-run/types'
import { stepOf } from '../adventure/second/acts'
import { lanesOpen, mapOf, placesOn, routesFrom } from '../adventure/second/routes'
import { stopView } from '../adventure/second/stops/view'
import { sumOf } from '../scoring'
import { computerMoves } from '../solver'
import { best } from '../solver/best'
import type { Run } from '../state'
import type { Player } from './play-out'

/** A fixed rule for routes, or for prizes and stops. Whatever it leaves out, the computer decides. */
export interface Habit {
  /** How much it likes each kind of place. It takes the route whose places it likes most. */
  readonly likes?: Readonly<
    Partial<Record<'plain' | 'fierce' | 'boss' | NonNullable<Place['stop']>, number>>
  >
  /** It takes the first of these that is on offer, and otherwise passes or walks on. */
  readonly prefers?: readonly ChoiceView['sign'][]
}

export const habitual =
  ({ likes, prefers }: Habit): Player =>
  (run) => {
    if (likes && run.phase === 'fork') return [favouritePath(run, likes)]
    return prefers && run.phase === 'reward' ? [favouriteChoice(run, prefers)] : computerMoves(run)
  }

function favouritePath(run: Run, likes: NonNullable<Habit['likes']>): RunMove {
  const { steps } = mapOf(run)
  const liking = (route: number[]) =>
    sumOf(placesOn(steps, route), ({ villain, stop }) => likes[villain?.grade ?? stop!] ?? 0)
  return {
    path: best(lanesOpen(run), (lane) =>
      Math.max(...routesFrom(steps, stepOf(run.round), [lane]).map(liking)),
    ),
  }
}

/** It would sooner have anything than swap one relic for another. */
function favouriteChoice(run: Run, prefers: NonNullable<Habit['prefers']>): RunMove {
  const open = stopView(run).choices.filter(({ move }) => move)
  const liked = prefers.flatMap((sign) =>
    open.filter((each) => each.sign === sign && !each.replaces),
  )
  const { move, replaces } = liked[0] ?? open.at(-1)!
  return replaces ? { ...move!, replace: 0 } : move!
}
