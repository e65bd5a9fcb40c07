import type { RunSetup } from '#shared/hero-run/types'
import { ruleSetOf } from './rule-sets'

/** About how many minutes a run or a race takes, with so many people's worth of turns in a round. */
export const runMinutes = (setup: Pick<RunSetup, 'rules' | 'roundCap'>, people: number): number =>
  Math.ceil(people * ruleSetOf(setup).minutes(setup.roundCap ?? Infinity))
