import { basic } from './basic'
import type { Rulebook } from './rulebook'

export const advanced: Rulebook = {
  ...basic,
  damageFrom: (roll) => (roll === 1 ? 2 : roll <= 5 ? 1 : 0),
  powerFrom: (roll) => (roll === 20 ? 2 : roll >= 16 ? 1 : 0),
}
