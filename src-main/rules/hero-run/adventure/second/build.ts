import { DIE_COLOURS } from '#shared/hero-run/types'
import type { OwnedRelic } from '../../effects/cards'
import { RELICS } from '../../effects/relics'
import { sumOf } from '../../scoring'
import { SCORE_WORTH } from '../../solver/play-round'
import type { SeatState } from '../../state'

// What a hero's things are worth, in points of health a round. The figures are estimates, from
// `npm run measure -- adventure-worth`.
export const DIE = { coloured: 2.4, black: 3.1 }
export const SPACES = 0.8
export const SHARPENED = 3
/** How much more an upgraded relic does. */
export const UPGRADE = 0.65
/** The share that each other relic of its family adds to a relic's worth. */
const KIN = 0.06

/** A hero, in the few numbers that planning needs. */
export interface Build {
  readonly health: number
  readonly maxHealth: number
  readonly score: number
  /** The damage that its dice, storage, relics and power keep off in a round. */
  readonly strength: number
  /** What its relics add to a round's score. */
  readonly income: number
  /** What would be given up for another relic. */
  readonly room: number
  /** What the best upgrade at a forge would add. */
  readonly upgrade: number
  readonly sharpened: boolean
}

function relicWorth({ relics, dice }: SeatState, { id, upgraded }: OwnedRelic): number {
  const { worth, family, needs } = RELICS[id]
  const suits = needs && needs !== 'safety' ? 0.2 + 0.32 * dice[needs] : 1
  const kin = relics.filter((other) => other.id !== id && RELICS[other.id].family === family)
  return worth * suits * (1 + KIN * kin.length) * (upgraded ? 1 + UPGRADE : 1)
}

const onlyScores = ({ id }: OwnedRelic) => RELICS[id].needs === 'safety'

export function buildOf(own: SeatState): Build {
  const { health, maxHealth, score, dice, storage, relics } = own
  const guard = (relic: OwnedRelic) => (onlyScores(relic) ? 0 : relicWorth(own, relic))
  const hand = sumOf(DIE_COLOURS, (colour) => {
    const count = dice[colour]
    // The more of a colour there are, the more often the next is left with only the bucket.
    const rolled =
      colour === 'black' ? DIE.black * count : DIE.coloured * count * (1.3 - 0.06 * count)
    return rolled + SPACES * 0.8 * (1 - 0.5 ** (storage[colour] - count))
  })
  const sharpened = Boolean(own.power?.upgraded)
  const free = own.relicSlots - relics.length
  return {
    health,
    maxHealth,
    score,
    strength: hand + sumOf(relics, guard) + (sharpened ? SHARPENED : 0),
    income: sumOf(relics.filter(onlyScores), (relic) => relicWorth(own, relic)) / SCORE_WORTH,
    room: free > 0 ? 0 : Math.min(...relics.map(guard)),
    upgrade: UPGRADE * Math.max(0, ...relics.filter(({ upgraded }) => !upgraded).map(guard)),
    sharpened,
  }
}
