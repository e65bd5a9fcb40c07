import { DEAL } from '../../drawn'
import { FIRST_BOOK } from '../../effects/books/first'
import { effectOf, relicCard } from '../../effects/cards'
import { FAMILIES, RELICS } from '../../effects/relics'
import { offering } from '../../offers'
import type { RuleSet } from '../../state'
import { USUAL_SCORING } from '../../scoring'
import { bestFound } from '../../solver/best-found'
import { ACTS, ROUNDS, ROUNDS_AN_ACT, VILLAINS } from './acts'
import { drawAttack, faultInAttack } from './attacks'
import { computerMoves } from './computer'
import { HERO_CARDS, hero } from './heroes'
import { drawOffers } from './prizes'
import { RANKS, hardshipsAt } from './ranks'
import { RELIC_LIST } from './relics'
import { FORK, bossOf, pathOf, road, villainCard } from './road'

/** An estimate, with the reading of forks and prizes. */
const MINUTES_A_ROUND = 1.2

const { offers, ...rewarding } = offering(drawOffers)

/** Adventure as it was first released. Stored runs go on by it, so nothing in this folder changes. */
export const firstEdition: RuleSet = {
  card: {
    id: 'adventure',
    edition: 1,
    name: 'Adventure',
    line: 'Three acts, three bosses, and relics to build a plan from. It can be won.',
    heroes: HERO_CARDS,
    rounds: ROUNDS,
    actRounds: ROUNDS_AN_ACT,
    ranks: RANKS.map(({ name, text }, index) => ({ rank: index + 1, name, text })),
    families: [...new Set(RELIC_LIST.map((id) => RELICS[id].family))].map((id) => ({
      id,
      name: FAMILIES[id],
    })),
    relics: RELIC_LIST.map((id) => relicCard(FIRST_BOOK, effectOf(FIRST_BOOK, id))),
    villains: VILLAINS.map((id) => villainCard(pathOf(id, 'plain'))),
    bosses: ACTS.flatMap(({ id, bosses }, act) =>
      bosses.map((boss) => ({ ...villainCard(bossOf(boss, act)), act: id })),
    ),
    encounters: [],
  },
  fileVersion: 2,
  scoring: USUAL_SCORING,
  book: FIRST_BOOK,
  relicSlots: 5,
  hero,
  tuning: (rank) => ({ healing: 8, rest: hardshipsAt(rank).rest, healthScore: 5 }),
  minutes: (roundCap) => MINUTES_A_ROUND * Math.min(roundCap, ROUNDS),
  villainCard,
  faultInSetup: ({ rank, terms }) => {
    if (!rank || !terms) return 'An Adventure has a "rank" and "terms"'
    return terms.hardships || terms.relicSlots
      ? '"hardships" and "relicSlots" count only with "edition": 2, in version 3'
      : undefined
  },
  drawAttack,
  faultInAttack,
  draws: [FORK, DEAL, offers],
  ...rewarding,
  road,
  bestPlay: bestFound,
  computerMoves,
}
