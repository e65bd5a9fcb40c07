import { secondEdition } from '../../src-main/rules/hero-run/adventure/second'
import { ACTS } from '../../src-main/rules/hero-run/adventure/second/acts'
import { sumOf } from '../../src-main/rules/hero-run/scoring'
import { careless } from '../../src-main/rules/hero-run/simulated/adventurers'
import { habitual, type Habit } from '../../src-main/rules/hero-run/simulated/habits'
import type { Player } from '../../src-main/rules/hero-run/simulated/play-out'
import { median } from '../../src-main/rules/hero-run/simulated/trials'
import { computerMoves } from '../../src-main/rules/hero-run/solver'
import { PAIRS, play, type Series } from './hero/adventures'
import { readRun, type Reading } from './hero/readings'
import { printHead, printRow, sampleSize } from './tennis/report'

// `adventure-balance 64 tuning ranks,pairs` plays 64 runs a figure, for only those parts, on seeds
// of another name, so that the table's own stay fresh.
const runs = sampleSize(200)
const name = process.argv[3] ?? 'table'
const wanted = process.argv[4]?.split(',')

/** The strongest of those tried in tuning. */
const ROUTE_HABITS: Readonly<Record<string, Habit>> = {
  'Always fierce': { likes: { fierce: 1 } },
  'Never fierce': { likes: { fierce: -1 } },
  'Most stops, and never fierce': { likes: { fierce: -3, plain: -1 } },
  'Pedlars and camps': { likes: { pedlar: 3, camp: 2, forge: 1, fierce: -1 } },
}
const CHOICE_HABITS: readonly NonNullable<Habit['prefers']>[] = [
  ['dice', 'relic', 'power', 'health', 'space'],
  ['relic', 'dice', 'power', 'health', 'space'],
  ['dice', 'relic', 'health', 'power', 'space'],
]

const played = new Map<string, Reading[]>()
/** Figures share a series wherever they can. */
function series(label: string, player: Player, rank: number, pair?: Series['pair']): Reading[] {
  const key = `${label} ${rank}`
  if (!played.has(key)) played.set(key, play(player, { name, runs, rank, pair }, readRun))
  return played.get(key)!
}
const computer = (rank: number) => series('computer', computerMoves, rank)
const routing = (habit: string, rank: number) => series(habit, habitual(ROUTE_HABITS[habit]!), rank)

const mean = (values: readonly number[]) => sumOf(values, Number) / values.length
const share = <T>(items: readonly T[], test: (item: T) => boolean) =>
  (100 * items.filter(test).length) / items.length
const wins = (readings: readonly Reading[]) => share(readings, ({ won }) => won)
const won = (readings: readonly Reading[]) => readings.filter((each) => each.won)
const shown = (...values: number[]) => values.map((value) => value.toFixed(1)).join(', ')
const aim = (measure: string, aimed: string, figure: string, met: boolean) =>
  printRow(measure, aimed, figure, met ? 'met' : 'missed')

const details: (readonly [string, string])[] = []

const PARTS: Readonly<Record<string, () => void>> = {
  ranks() {
    const rates = [1, 2, 3, 4, 5].map((rank) => wins(computer(rank)))
    const [first, last] = [rates[0]!, rates[4]!]
    const least = Math.min(...[2, 3, 4].map((at) => rates[at - 1]! - rates[at]!))
    aim(
      'The computer wins at ranks 1 to 5',
      '85 or more, to between 15 and 40',
      shown(...rates),
      first >= 85 && last >= 15 && last <= 40,
    )
    aim('The least fall at a rank after the second', '8 points or more', shown(least), least >= 8)
  },
  careless() {
    const rate = wins(series('careless', careless, 1))
    aim('A careless player wins at rank 1', '5 to 25', shown(rate), rate >= 5 && rate <= 25)
  },
  pairs() {
    const rates = PAIRS.map((pair) => wins(series(pair.power, computerMoves, 3, pair)))
    const furthest = Math.max(...rates.map((rate) => Math.abs(rate - mean(rates))))
    aim(
      'The pair of hero and power furthest from the mean, at rank 3',
      '12 points or fewer',
      shown(furthest),
      furthest <= 12,
    )
    PAIRS.forEach(({ hero, power }, at) =>
      details.push([`${hero} with ${power}`, shown(rates[at]!)]),
    )
  },
  routes() {
    const rates = Object.keys(ROUTE_HABITS).map((habit) => wins(routing(habit, 3)))
    const lead = wins(computer(3)) - Math.max(...rates)
    aim(
      'Thought beats the best habit for routes, at rank 3',
      '6 points or more',
      shown(lead),
      lead >= 6,
    )
    Object.keys(ROUTE_HABITS).forEach((habit, at) => details.push([habit, shown(rates[at]!)]))
  },
  choices() {
    const rates = CHOICE_HABITS.map((prefers) =>
      wins(series(prefers.join(), habitual({ prefers }), 3)),
    )
    const lead = wins(computer(3)) - Math.max(...rates)
    aim(
      'Thought beats the best habit for prizes and stops, at rank 3',
      '10 points or more',
      shown(lead),
      lead >= 10,
    )
    CHOICE_HABITS.forEach((prefers, at) =>
      details.push([`Prefers ${prefers.join(', ')}`, shown(rates[at]!)]),
    )
  },
  fierce() {
    for (const rank of [1, 3]) {
      const both = [routing('Always fierce', rank), routing('Never fierce', rank)]
      const [bold, shy] = both.map(wins)
      const [high, low] = both.map((readings) => median(won(readings).map(({ score }) => score)))
      aim(
        `Always fierce against never fierce, at rank ${rank}: wins`,
        'fewer',
        shown(bold!, shy!),
        bold! < shy!,
      )
      aim(`The same: median score of a win`, 'higher', `${high}, ${low}`, high! > low!)
    }
  },
  runs() {
    const { relics, villains, bosses, encounters } = secondEdition.card
    const all = relics.length + villains.length + bosses.length + encounters.length
    const readings = [1, 3].flatMap(computer)
    const seen = (100 * mean(won(readings).map((each) => each.shown.size))) / all
    aim(
      `Share of the ${all} relics, villains, bosses and encounters that a won run shows`,
      'under 50',
      shown(seen),
      seen < 50,
    )

    // Every five runs in a row at rank 1 stand for a player's first five.
    const fresh = mean(
      computer(1).map((fifth, at, each) => {
        const before = [1, 2, 3, 4].map((back) => each.at(at - back)!.shown)
        return share([...fifth.shown], (id) => !before.some((earlier) => earlier.has(id)))
      }),
    )
    aim('Share of what a fifth run shows that is new', '10 or more', shown(fresh), fresh >= 10)

    const rebuilt = share(won(readings), (each) => each.rebuilt)
    aim('Won runs whose relics change in the last act', '80 or more', shown(rebuilt), rebuilt >= 80)

    const ratios = ACTS.map((_, act) => {
      const fights = readings.map((each) => each.fights.filter((fight) => fight.act === act))
      const bosses = fights
        .map((each) => each.filter(({ grade }) => grade === 'boss'))
        .filter(({ length }) => length > 0)
      const ordinary = fights.flat().filter(({ grade }) => grade !== 'boss')
      return (
        mean(bosses.map((each) => sumOf(each, ({ damage }) => damage))) /
        mean(ordinary.map(({ damage }) => damage))
      )
    })
    aim(
      'Damage from a boss against an ordinary fight, by act',
      'twice or more',
      shown(...ratios),
      Math.min(...ratios) >= 2,
    )

    const moves = median(won(readings).map((each) => each.moves))
    aim('Moves in a won run, median', '220 or fewer', `${moves}`, moves <= 220)
  },
}

printHead(
  `${runs} runs a figure. Wins and shares are in percent.`,
  'Measure',
  'Aim',
  'Figure',
  'Verdict',
)
for (const [part, measure] of Object.entries(PARTS)) if (!wanted || wanted.includes(part)) measure()
printHead('Pairs and habits, at rank 3.', 'Player', 'Wins')
for (const row of details) printRow(...row)
