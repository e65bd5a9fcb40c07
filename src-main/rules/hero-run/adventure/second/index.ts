import type { Hero } from '#shared/hero-run/types'
import { DEAL } from '../../drawn'
import { SECOND_BOOK } from '../../effects/books/second'
import { effectName, effectOf, relicCard } from '../../effects/cards'
import { FAMILIES } from '../../effects/relics'
import { USUAL_SCORING } from '../../scoring'
import { bestFound } from '../../solver/best-found'
import type { RuleSet } from '../../state'
import { ACTS, ROUNDS, ROUNDS_AN_ACT } from './acts'
import { drawAttack, faultInAttack } from './attacks'
import { computerMoves } from './computer'
import { HERO_CARDS, hero } from './heroes'
import { FAMILY_LIST, RELIC_LIST } from './lists'
import { RANKS, tuningAt } from './ranks'
import { MAP, afterRound, road } from './road'
import { STOP } from './stops/draw'
import { ENCOUNTERS } from './stops/encounters'
import { choose } from './stops/choose'
import { MOST_DICE, diceRolled } from './stops/terms'
import { ROLLS } from './stops/wager'
import { bossOf, foeOf, villainCard } from './villains'

/** An estimate, over fights and the quicker stops. */
const MINUTES_A_ROUND = 1

function faultInHero({ id, name, dice, power }: Hero): string | undefined {
  if (!power) return 'Every hero has a "power"'
  const card = HERO_CARDS.find((card) => card.id === id)
  const own = !card || [card.power!.id, card.secondPower!.id].includes(power.id)
  if (!own || power.upgraded) return `${name} cannot set out with ${effectName(power)}`
  return diceRolled({ dice }) > MOST_DICE ? `A hero rolls at most ${MOST_DICE} dice` : undefined
}

/** Stored runs go on by it, so what it deals and what its computer plays never change. */
export const secondEdition: RuleSet = {
  card: {
    id: 'adventure',
    edition: 2,
    name: 'Adventure',
    line: 'Three maps, three bosses, and relics to build a plan from. It can be won.',
    heroes: HERO_CARDS,
    rounds: ROUNDS,
    actRounds: ROUNDS_AN_ACT,
    ranks: RANKS.map(({ name, text }, index) => ({ rank: index + 1, name, text })),
    families: FAMILY_LIST.map((id) => ({ id, name: FAMILIES[id] })),
    relics: RELIC_LIST.map((id) => relicCard(SECOND_BOOK, effectOf(SECOND_BOOK, id))),
    villains: ACTS.flatMap(({ id: act, villains }) =>
      villains.map((id) => ({ ...villainCard(foeOf(id)), act })),
    ),
    bosses: ACTS.flatMap(({ id, bosses }, act) =>
      bosses.map((boss) => ({ ...villainCard(bossOf(boss, act)), act: id })),
    ),
    encounters: ACTS.flatMap(({ id: act, encounters }) =>
      encounters.map((id) => ({ id, name: ENCOUNTERS[id].name, line: ENCOUNTERS[id].line, act })),
    ),
  },
  fileVersion: 3,
  scoring: USUAL_SCORING,
  book: SECOND_BOOK,
  relicSlots: tuningAt().relicSlots,
  hero,
  tuning: tuningAt,
  minutes: (roundCap) => MINUTES_A_ROUND * Math.min(roundCap, ROUNDS),
  villainCard,
  faultInSetup({ rank, terms, heroes }) {
    if (!rank || !terms) return 'An Adventure has a "rank" and "terms"'
    const [held, due] = [terms, tuningAt(rank)].map(({ hardships = [] }) =>
      hardships.map(({ id }) => id).join(),
    )
    if (held !== due) return `Those "hardships" are not the rules of rank ${rank}`
    return heroes.map(faultInHero).find(Boolean)
  },
  drawAttack,
  faultInAttack,
  draws: [MAP, DEAL, STOP, ROLLS],
  afterRound,
  takeReward: choose,
  road,
  bestPlay: bestFound,
  computerMoves,
}
