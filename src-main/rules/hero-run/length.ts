import type { RunSetup } from '#shared/hero-run/types'
import { RULES } from './rule-sets'

/** About how many minutes a new run or race takes, with so many people's worth of turns in a round. */
export const runMinutes = (setup: Pick<RunSetup, 'rules' | 'roundCap'>, people: number): number =>
  Math.ceil(people * RULES[setup.rules ?? 'classic'].minutes(setup.roundCap ?? Infinity))
