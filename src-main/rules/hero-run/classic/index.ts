import { DEAL } from '../drawn'
import { FIRST_BOOK } from '../effects/books/first'
import { offering } from '../offers'
import { HEROES, heroOf } from '../heroes'
import type { RuleSet } from '../state'
import { USUAL_SCORING } from '../scoring'
import { positionOf } from '../solver/plan'
import { villainCard, villainOf } from '../villains'
import { drawAttack, drawOffers, faultInAttack } from './draws'
import { CLASSIC_VILLAINS } from './lists'
import { bestPlay } from './solver/best-play'
import { computerMoves } from './solver/computer'

/** How long the sensible player lasts, in the balance table. */
const USUAL_ROUNDS = 14

const { offers, ...rewarding } = offering(drawOffers)

/** The original rules, as released. Seeds, daily runs and stored games depend on every number. */
export const classic: RuleSet = {
  card: {
    id: 'classic',
    edition: 1,
    name: 'Classic',
    line: 'The attacks grow until you fall. How high can you score?',
    heroes: HEROES.map((hero) => ({ ...hero, power: null, secondPower: null })),
    rounds: null,
    actRounds: null,
    ranks: [],
    families: [],
    relics: [],
    villains: CLASSIC_VILLAINS.map((id) => villainCard(FIRST_BOOK, villainOf(id))),
    bosses: [],
    encounters: [],
  },
  fileVersion: 1,
  scoring: USUAL_SCORING,
  book: FIRST_BOOK,
  relicSlots: 0,
  hero: heroOf,
  tuning: () => ({ healing: 7, rest: 0, healthScore: 0 }),
  // An estimate: a round takes 15 seconds, and 1.6 more for each before it.
  minutes(roundCap) {
    const rounds = Math.min(roundCap, USUAL_ROUNDS)
    return (rounds * (15 + 0.8 * rounds)) / 60
  },
  villainCard: (villain) => villainCard(FIRST_BOOK, villain),
  faultInSetup: ({ heroes, terms }) =>
    terms || heroes.some(({ power }) => power) ? 'Classic has no terms or powers' : undefined,
  drawAttack,
  faultInAttack,
  draws: [DEAL, offers],
  ...rewarding,
  bestPlay: (turn) => bestPlay(positionOf(turn)),
  computerMoves,
}
