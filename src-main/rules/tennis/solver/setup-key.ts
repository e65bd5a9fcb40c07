import { SHOTS, type TennisSetup } from '#shared/tennis/types'
import { costOf } from '../roll'
import { rulebookOf } from '../rule-sets'

/** All that decides how a match plays: no names, of players or of styles. */
export function keyOf(setup: TennisSetup): string {
  const { rules, format, finalSet = 'tiebreak', players } = setup
  const costs = players.flatMap((_, seat) => [
    ...rulebookOf(setup).serves.map((serve) => costOf(setup, seat, { serve })),
    ...SHOTS.map((shot) => costOf(setup, seat, { shot })),
  ])
  return [rules, format, finalSet, ...costs].join()
}
