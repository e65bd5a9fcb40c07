import { RELIC_IDS, TRAIT_IDS, type TraitId } from '#shared/hero-run/content'
import { COLOURS, VILLAIN_IDS, type Term } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { seededDice } from '../../src-main/rules/dice'
import { drawRectangles } from '../../src-main/rules/hero-run/adventure/attacks'
import { BUDGET } from '../../src-main/rules/hero-run/adventure/second/computer'
import { withTerms } from '../../src-main/rules/hero-run/adventure/second/stops/terms'
import { endingOf } from '../../src-main/rules/hero-run/board'
import { deal } from '../../src-main/rules/hero-run/drawn'
import { drawDeal } from '../../src-main/rules/hero-run/draws'
import { SECOND_BOOK } from '../../src-main/rules/hero-run/effects/books/second'
import { effectOf, upgradeOf } from '../../src-main/rules/hero-run/effects/cards'
import { setUpRun } from '../../src-main/rules/hero-run/rule-sets'
import { startRun, type Run } from '../../src-main/rules/hero-run/run'
import { SCORE_WORTH, playRound } from '../../src-main/rules/hero-run/solver/play-round'
import { boardAfter, rulesOf } from '../../src-main/rules/hero-run/turn'
import { villainOf } from '../../src-main/rules/hero-run/villains'
import { PAIRS } from './hero/adventures'
import { printHead, printRow, sampleSize } from './tennis/report'

// Each pair of hero and power plays stretches of hard rounds, with one gain or trait or none.
const stretches = sampleSize(16)
const ROUNDS = 6
const ATTACK = { cells: 10, pips: 42 }

interface Given {
  readonly terms?: readonly Term[]
  readonly trait?: TraitId
  readonly sharpened?: true
}

function perRound({ terms = [], trait, sharpened }: Given): number {
  let worth = 0
  for (let stretch = 0; stretch < stretches; stretch++) {
    const { hero, power } = PAIRS[stretch % PAIRS.length]!
    const rules = must(setUpRun([hero], { rules: 'adventure', edition: 2 }, [power]))
    const start = startRun({ ...rules, players: [hero] })
    const grown = [0, 1].map((at): Term => ({
      kind: 'die',
      colour: COLOURS[(stretch + at) % COLOURS.length]!,
    }))
    let own = withTerms(start.seats[0]!, [...grown, ...terms])
    if (sharpened) own = { ...own, power: upgradeOf(SECOND_BOOK, power) }
    for (let round = 0; round < ROUNDS; round++) {
      const seed = `worth ${stretch} ${round}`
      const traits = trait ? [effectOf(SECOND_BOOK, trait)] : []
      const villain = { ...villainOf(VILLAIN_IDS[(stretch + round) % VILLAIN_IDS.length]!), traits }
      const attacks = [{ villain, rectangles: drawRectangles(seededDice(seed), villain, ATTACK) }]
      // Hurt, so that healing counts, and badly hurt in one round of the six.
      const seats = [{ ...own, maxHealth: 100, health: round < 5 ? 80 : 50, score: 200 }]
      const waiting: Run = { ...start, attacks, seats }
      const run = deal(waiting, drawDeal(waiting, seed)).state
      const board = boardAfter(run.turn!, playRound(run, BUDGET))
      const { result, relics } = endingOf(rulesOf(run.turn!), board)
      worth += SCORE_WORTH * result.score + result.heal - result.damage
      own = { ...own, relics, kept: result.kept }
    }
  }
  return worth / (stretches * ROUNDS)
}

const plain = perRound({})
printHead(
  `Points of health a round, over ${stretches * ROUNDS} rounds each.`,
  'With',
  'Worth',
  'Upgraded',
)
const show = (name: string, ...each: Given[]) =>
  printRow(name, ...[0, 1].map((at) => (each[at] ? (perRound(each[at]) - plain).toFixed(1) : '')))
show('a red die', { terms: [{ kind: 'die', colour: 'red' }] })
show('a black die', { terms: [{ kind: 'die', colour: 'black' }] })
show('more storage', { terms: [{ kind: 'spaces', amount: 1 }] })
show('a sharpened power', { sharpened: true })
for (const id of RELIC_IDS)
  show(
    id,
    ...[effectOf, upgradeOf].map((form): Given => ({
      terms: [{ kind: 'relic', relic: form(SECOND_BOOK, id) }],
    })),
  )
for (const trait of TRAIT_IDS) show(trait, { trait })
