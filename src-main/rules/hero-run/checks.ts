import { DIE_COLOURS, type Deal, type Rectangle, type Reward } from '#shared/hero-run/types'
import { OFFERS, isUseful, nameOf } from './rewards'
import { LARGEST_RECTANGLE, SIDES, cellsIn } from './scoring'
import type { Run } from './state'

// A log brings its own draws. These say why the rules could not have drawn them, if that is so.

export function faultInDeal(run: Run, { villain, rectangles, rolls }: Deal): string | undefined {
  const { round, table, seat } = run
  const fault = rectangles.map(faultInRectangle).find(Boolean)
  if (fault) return fault
  const cells = rectangles.reduce((total, { size }) => total + size, 0)
  if (cells !== cellsIn(round)) return `Round ${round} has ${cellsIn(round)} cells, not ${cells}`

  if (table?.round === round) {
    if (villain.id !== table.villain.id || spelt(rectangles) !== spelt(table.rectangles)) {
      return `Everyone must meet the same villain and rectangles in round ${round}`
    }
  } else if (villain.id === table?.villain.id) {
    return `${villain.name} cannot appear twice running`
  }

  for (const colour of DIE_COLOURS) {
    const [due, rolled] = [run.runners[seat]!.dice[colour], rolls[colour].length]
    if (rolled !== due) {
      const dice = `${due} ${colour} ${due === 1 ? 'die' : 'dice'}`
      return `${run.setup.players[seat]} rolls ${dice}, not ${rolled}`
    }
    const impossible = rolls[colour].find((value) => !within(value, 1, SIDES))
    if (impossible !== undefined) return `A die cannot roll ${impossible}`
  }
  return undefined
}

export function faultInOffers(run: Run, offers: readonly Reward[]): string | undefined {
  if (offers.length !== OFFERS) return `A round has ${OFFERS} offers, not ${offers.length}`
  if (new Set(offers.map(nameOf)).size < OFFERS) return 'The offers must differ from each other'
  const useless = offers.find((reward) => !isUseful(run.runners[run.seat]!, reward))
  return useless && `An offer of ${nameOf(useless)} is of no use to ${run.setup.players[run.seat]}`
}

export function faultInRectangle({ size, target }: Rectangle): string | undefined {
  if (!within(size, 1, LARGEST_RECTANGLE)) {
    return `A rectangle has 1 to ${LARGEST_RECTANGLE} cells, not ${size}`
  }
  if (within(target, size, size * SIDES)) return undefined
  return `A rectangle of size ${size} has a target from ${size} to ${size * SIDES}, not ${target}`
}

const within = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most

const spelt = (rectangles: readonly Rectangle[]) =>
  rectangles.map(({ colour, size, target }) => `${colour} ${size} ${target}`).join()
