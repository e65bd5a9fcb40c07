import type { TennisSetup } from '#shared/tennis/types'
import { hasKits, rulebookOf } from '../rule-sets'

/** What the search takes things to be worth where it stops looking, in points. */
export interface Worth {
  /** Holding each die from 1 to 20, against one not yet rolled. */
  readonly dice: readonly number[]
  /** The first point of power. Each further one is worth `FADING` of the last. */
  readonly power: number
  readonly damage: number
  /** To the server, over an even point. */
  readonly serve: number
  /** To whoever has just landed a ball, over an even point: a sum, and a share of its pace. */
  readonly landed: number
  readonly pace: number
}

const FADING = 0.85

/** How many first points of power a store of it is worth. */
export const powerInHand = (power: number) => (1 - FADING ** power) / (1 - FADING)

// Fitted to the search's own play by `npm run measure -- tennis-held-worth`.
const WITHOUT_KITS: Worth = {
  dice: [
    -0.356, -0.354, -0.355, -0.351, -0.238, -0.174, -0.165, -0.053, -0.041, 0.003, 0.066, 0.08,
    0.19, 0.197, 0.225, 0.24, 0.244, 0.276, 0.278, 0.289,
  ],
  power: 0,
  damage: 0,
  serve: 0.147,
  landed: -0.072,
  pace: 0.026,
}

const WITH_KITS: Worth = {
  dice: [
    -0.367, -0.365, -0.33, -0.338, -0.263, -0.142, -0.136, -0.064, -0.06, -0.025, 0.006, 0.014,
    0.086, 0.09, 0.128, 0.303, 0.302, 0.341, 0.343, 0.478,
  ],
  power: 0.266,
  damage: -0.025,
  serve: 0.134,
  landed: -0.152,
  pace: 0.027,
}

export const worthIn = (setup: TennisSetup) =>
  hasKits(rulebookOf(setup)) ? WITH_KITS : WITHOUT_KITS
