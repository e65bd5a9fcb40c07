import { RELIC_IDS, type TraitId } from '#shared/hero-run/content'
import { HERO_IDS, VILLAIN_IDS, type Reward } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { deal } from '../../src-main/rules/hero-run/drawn'
import { TRAIT_OF } from '../../src-main/rules/hero-run/adventure/acts'
import { pathOf } from '../../src-main/rules/hero-run/adventure/road'
import { endingOf } from '../../src-main/rules/hero-run/board'
import { drawDeal } from '../../src-main/rules/hero-run/draws'
import { effectOf } from '../../src-main/rules/hero-run/effects/cards'
import { withReward } from '../../src-main/rules/hero-run/rewards'
import { setUpRun } from '../../src-main/rules/hero-run/rule-sets'
import { startRun, type Run } from '../../src-main/rules/hero-run/run'
import { SCORE_WORTH, playRound } from '../../src-main/rules/hero-run/solver/play-round'
import { boardAfter, rulesOf } from '../../src-main/rules/hero-run/turn'
import { printHead, printRow, sampleSize } from './tennis/report'

// Each hero plays stretches of rounds as hard as the sixth at rank 3, with one reward or trait or none.
const stretches = sampleSize(24)
const ROUNDS = 7

function perRound({ reward, trait }: { reward?: Reward; trait?: TraitId }): number {
  let worth = 0
  for (let stretch = 0; stretch < stretches; stretch++) {
    const hero = HERO_IDS[stretch % HERO_IDS.length]!
    const rules = must(setUpRun([hero], { rules: 'adventure', rank: 3 }))
    const start = startRun({ ...rules, players: [hero] })
    let own = withReward(start.seats[0]!, { kind: 'black' })
    if (reward) own = withReward(own, reward)
    for (let round = 0; round < ROUNDS; round++) {
      const villain = pathOf(VILLAIN_IDS[(stretch + round) % VILLAIN_IDS.length]!, 'plain')
      const chosen = { ...villain, traits: trait ? [effectOf(trait)] : [] }
      // Hurt, so that healing counts, and badly hurt in two rounds of the seven.
      const seats = [{ ...own, maxHealth: 100, health: round < 5 ? 80 : 50 }]
      const waiting: Run = { ...start, round: 6, chosen, seats }
      const run = deal(waiting, drawDeal(waiting, `worth ${stretch} ${round}`)).state
      const { result, relics } = endingOf(rulesOf(run.turn!), boardAfter(run.turn!, playRound(run)))
      worth += SCORE_WORTH * result.score + result.heal - result.damage
      own = { ...own, relics, kept: result.kept }
    }
  }
  return worth / (stretches * ROUNDS)
}

const plain = perRound({})
printHead(`Points of health a round, over ${stretches * ROUNDS} rounds each.`, 'With', 'Worth')
const show = (name: string, given: Parameters<typeof perRound>[0]) =>
  printRow(name, (perRound(given) - plain).toFixed(1))
show('two dice', { reward: { kind: 'dice', colours: ['red', 'green'] } })
show('a black die', { reward: { kind: 'black' } })
show('a space', { reward: { kind: 'space', colour: 'yellow' } })
for (const id of RELIC_IDS) show(id, { reward: { kind: 'relic', relic: effectOf(id) } })
for (const trait of Object.values(TRAIT_OF)) show(trait, { trait })
