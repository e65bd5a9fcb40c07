import { RELIC_IDS } from '#shared/hero-run/content'
import { HERO_IDS } from '#shared/hero-run/types'
import type { RunStep } from '../../src-main/rules/hero-run/run'
import { sumOf } from '../../src-main/rules/hero-run/scoring'
import { careless, habitual, type Habit } from '../../src-main/rules/hero-run/simulated/adventurers'
import { median } from '../../src-main/rules/hero-run/simulated/trials'
import { computerMoves } from '../../src-main/rules/hero-run/solver'
import { play, winRate, type Series } from './hero/adventures'
import { printHead, printRow, sampleSize } from './tennis/report'

const runs = sampleSize(200)
/** Tune under another name, such as `adventure-balance 100 tuning`, so that these seeds stay fresh. */
const name = process.argv[3] ?? 'aims'

/** The strongest of those tried in tuning, and their neighbours. */
const HABITS: readonly Habit[] = [
  { fierceUntil: 0, prefers: ['dice', 'black', 'relic', 'health', 'space'] },
  { fierceUntil: 2, prefers: ['dice', 'black', 'relic', 'health', 'space'] },
  { fierceUntil: 3, prefers: ['dice', 'black', 'relic', 'health', 'space'] },
  { fierceUntil: 2, prefers: ['dice', 'black', 'health', 'relic', 'space'] },
  { fierceUntil: 2, prefers: ['relic', 'dice', 'black', 'health', 'space'] },
]

const relics = new Map(RELIC_IDS.map((id) => [id, { offered: 0, taken: 0 }]))
function countRelics({ cues }: RunStep) {
  for (const cue of cues) {
    if (cue.type === 'rewarded' && cue.offer.relic) relics.get(cue.offer.relic.id)!.taken++
    if (cue.type !== 'offered') continue
    for (const { relic } of cue.offers) if (relic) relics.get(relic.id)!.offered++
  }
}

const computer = (series: Omit<Series, 'name' | 'runs'>) =>
  play(computerMoves, { name, runs, ...series })
const byRank = [1, 2, 3, 4, 5].map((rank) => computer({ rank, onStep: countRelics }))
const ranks = byRank.map(winRate)
const heroes = HERO_IDS.map((hero) => ({
  hero,
  wins: winRate(computer({ rank: 3, hero, onStep: countRelics })),
  without: winRate(computer({ rank: 3, hero, powerless: true })),
}))
const habits = HABITS.map((habit) => winRate(play(habitual(habit), { name, runs, rank: 3 })))
const carelessWins = winRate(play(careless, { name, runs, rank: 1 }))

const mean = sumOf(heroes, ({ wins }) => wins) / heroes.length
const spread = Math.max(...heroes.map(({ wins }) => Math.abs(wins - mean)))
const thought = ranks[2]! - Math.max(...habits)
const taken = [...relics].map(([id, { offered, taken }]) => ({
  id,
  offered,
  rate: (100 * taken) / offered,
}))
const rates = taken.map(({ rate }) => rate)
const weakest = Math.min(...heroes.map(({ wins, without }) => wins - without))
const moves = median(byRank.flat().flatMap(({ status, moves }) => (status === 'won' ? moves : [])))

const within = (value: number, least: number, most: number) => value >= least && value <= most
const shown = (...values: number[]) => values.map((value) => value.toFixed(1))
const aim = (measure: string, wanted: string, figure: string, met: boolean) =>
  printRow(measure, wanted, figure, met ? 'met' : 'missed')

printHead(`${runs} runs a figure. Wins are in percent.`, 'Measure', 'Aim', 'Figure', 'Verdict')
aim(
  'The computer wins at ranks 1 to 5',
  '85 or more, falling to between 15 and 40',
  shown(...ranks).join(', '),
  ranks[0]! >= 85 &&
    within(ranks[4]!, 15, 40) &&
    ranks.every((wins, at) => at === 0 || wins < ranks[at - 1]!),
)
aim(
  'A careless player wins at rank 1',
  '5 to 25',
  carelessWins.toFixed(1),
  within(carelessWins, 5, 25),
)
aim(
  'The hero furthest from the mean, at rank 3',
  '10 points or fewer',
  spread.toFixed(1),
  spread <= 10,
)
aim(
  'Thought beats the best habit, at rank 3',
  '10 points or more',
  thought.toFixed(1),
  thought >= 10,
)
aim(
  'Each relic is taken, of the times it is offered',
  '10 to 80',
  shown(Math.min(...rates), Math.max(...rates)).join(' to '),
  rates.every((rate) => within(rate, 10, 80)),
)
aim('The weakest power, at rank 3', '5 points or more', weakest.toFixed(1), weakest >= 5)
aim('Moves in a won run, median', '220 or fewer', `${moves}`, moves <= 220)

printHead('Heroes at rank 3.', 'Hero', 'Wins', 'Without the power')
for (const { hero, wins, without } of heroes) printRow(hero, ...shown(wins, without))
printHead('Habits at rank 3.', 'Fierce until round', 'Prefers', 'Wins')
HABITS.forEach(({ fierceUntil, prefers }, at) =>
  printRow(fierceUntil, prefers.join(', '), ...shown(habits[at]!)),
)
printHead('Relics.', 'Relic', 'Offered', 'Taken')
for (const { id, offered, rate } of taken) printRow(id, offered, ...shown(rate))
