import type { Game, RulesOf } from '../game'
import { rotated } from '../seats'
import { coach } from './coach'
import { eventMatch } from './event-match'
import { heroOf } from './heroes'
import { outcome } from './outcome'
import { runEntry, runSetup, standing } from './record'
import { ruleSetOf, setUpAgain } from './rule-sets'
import { apply, opening, replay, startRun, toPlay } from './run'
import { newSeed } from './seeds'
import { scoreOf, summary } from './summary'
import { viewOf } from './view'

const canonical = ({ rules, ...rest }: RulesOf<'hero-run'>) =>
  rules === 'classic' ? rest : { rules, ...rest }

const again = (rules: RulesOf<'hero-run'>) =>
  setUpAgain({ ...rules, heroes: rotated(rules.heroes, 1) })

export const heroRun: Game<'hero-run'> = {
  setup: runSetup,
  entry: runEntry,
  file: {
    version: (setup) => ruleSetOf(setup).fileVersion,
    laterFields: {
      rules: 2,
      rank: 2,
      terms: 2,
      power: 2,
      path: 2,
      replace: 2,
      fork: 2,
      edition: 3,
      map: 3,
      stop: 3,
      rolls: 3,
    },
  },
  lesson: {
    setup: { heroes: [heroOf('bramble')], players: ['You'] },
    chance: { generator: null, seed: 'P7W2-WDW4' },
  },
  coach,
  mode: ({ players }) => (players.length > 1 ? 'race' : 'run'),
  canonical,
  again,
  takesRealDice: () => false,
  newChance: (fresh) => ({ generator: null, seed: newSeed(fresh) }),
  start: startRun,
  opening: (run, { seed }) => opening(run, seed!),
  play: (run, move, { seed }) => apply(run, move, seed!),
  replay,
  giveUp: (run, seat, { seed }) => apply(run, { abandon: seat }, seed!),
  endsOnGivingUp: false,
  toPlay,
  view: viewOf,
  score: scoreOf,
  summary,
  outcome,
  eventMatch,
  counts: (_, seats, winner) => ({
    score: [seats[winner]!.run!.score, seats[1 - winner]!.run!.score],
  }),
  standing,
}
