import type { Rulebook } from './rulebook'

/** Released, and so frozen: a stored match names its rule set and keeps none of these numbers. */
export const basic: Rulebook = {
  fileVersion: 1,
  difficulty: { straight: 3, topspin: 5, slice: 8, dropshot: 10 },
  serves: [5, 6, 7, 8, 9, 10],
  effect: 5,
  breakingDamage: 3,
  damageFrom: () => 0,
  powerFrom: () => 0,
}
