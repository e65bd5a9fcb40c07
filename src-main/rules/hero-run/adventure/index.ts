import { FAMILY_IDS, RELIC_IDS } from '#shared/hero-run/content'
import { VILLAIN_IDS } from '#shared/hero-run/types'
import { effectOf, relicCard } from '../effects/cards'
import { FAMILIES } from '../effects/relics'
import type { RuleSet } from '../state'
import { USUAL_SCORING } from '../scoring'
import { bestFound } from '../solver/best-found'
import { ACTS, ROUNDS } from './acts'
import { drawAttack, faultInAttack } from './attacks'
import { computerMoves } from './computer'
import { HERO_CARDS, hero } from './heroes'
import { drawOffers } from './prizes'
import { RANKS, hardshipsAt } from './ranks'
import { bossOf, pathOf, road, villainCard } from './road'

/** An estimate, with the reading of forks and prizes. */
const MINUTES_A_ROUND = 1.2

export const adventure: RuleSet = {
  card: {
    id: 'adventure',
    name: 'Adventure',
    line: 'Three acts, three bosses, and relics to build a plan from. It can be won.',
    heroes: HERO_CARDS,
    rounds: ROUNDS,
    ranks: RANKS.map(({ name, text }, index) => ({ rank: index + 1, name, text })),
    families: FAMILY_IDS.map((id) => ({ id, name: FAMILIES[id] })),
    relics: RELIC_IDS.map((id) => relicCard(effectOf(id))),
    villains: VILLAIN_IDS.map((id) => villainCard(pathOf(id, 'plain'))),
    bosses: ACTS.flatMap(({ id, bosses }, act) =>
      bosses.map((boss) => ({ ...villainCard(bossOf(boss, act)), act: id })),
    ),
  },
  fileVersion: 2,
  scoring: USUAL_SCORING,
  relicSlots: 5,
  hero,
  tuning: (rank) => ({ healing: 8, rest: hardshipsAt(rank).rest, healthScore: 5 }),
  minutes: (roundCap) => MINUTES_A_ROUND * Math.min(roundCap, ROUNDS),
  villainCard,
  faultInSetup: ({ rank, terms }) =>
    rank && terms ? undefined : 'An Adventure has a "rank" and "terms"',
  drawAttack,
  faultInAttack,
  drawOffers,
  road,
  bestPlay: bestFound,
  computerMoves,
}
