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
    -0.356, -0.352, -0.352, -0.351, -0.229, -0.171, -0.162, -0.051, -0.036, 0.008, 0.06, 0.074,
    0.188, 0.192, 0.228, 0.24, 0.242, 0.271, 0.271, 0.286,
  ],
  power: 0,
  damage: 0,
  serve: 0.145,
  landed: -0.069,
  pace: 0.026,
}

const WITH_KITS: Worth = {
  dice: [
    -0.368, -0.361, -0.332, -0.328, -0.263, -0.153, -0.148, -0.066, -0.054, -0.03, 0.005, 0.003,
    0.088, 0.09, 0.123, 0.313, 0.308, 0.345, 0.346, 0.482,
  ],
  power: 0.37,
  damage: -0.021,
  serve: 0.144,
  landed: -0.157,
  pace: 0.026,
}

export const worthIn = (setup: TennisSetup) =>
  hasKits(rulebookOf(setup)) ? WITH_KITS : WITHOUT_KITS
