import {
  DIE_COLOURS,
  type Deal,
  type Draws,
  type Fork,
  type Rectangle,
  type Reward,
  type Villain,
} from '#shared/hero-run/types'
import { plural } from '#shared/words'
import { attackMet } from './draws'
import { OFFERS, isUseful, nameOf } from './rewards'
import { LARGEST_RECTANGLE, SIDES } from './scoring'
import { seatToMove, type Run } from './state'

// A log brings its own draws. These say why the rules could not have drawn them, if that is so.

export function faultInDraws(run: Run, { fork, deal, offers }: Draws): string | undefined {
  const { phase, round } = run
  if (fork && phase !== 'to-fork') return 'The road does not fork after this move'
  if (deal && phase !== 'to-deal') return 'No round is dealt after this move'
  if (offers && phase !== 'to-offer') return 'No rewards are offered after this move'
  if (phase === 'to-fork')
    return fork ? faultInFork(run, fork) : `The fork for round ${round} is missing`
  if (phase === 'to-deal')
    return deal ? faultInDeal(run, deal) : `The deal for round ${round} is missing`
  if (phase === 'to-offer') {
    return offers ? faultInOffers(run, offers) : `The offers for round ${round} are missing`
  }
  return undefined
}

function faultInFork(run: Run, fork: Fork): string | undefined {
  const met = run.forks[run.round]
  if (met && !sameVillains([met.boss, ...met.paths], [fork.boss, ...fork.paths])) {
    return `Everyone must meet the same fork in round ${run.round}`
  }
  return run.rules.road!.faultInFork(run, fork)
}

function faultInDeal(run: Run, deal: Deal): string | undefined {
  const { villain, rectangles, rolls } = deal
  const fault = rectangles.map(faultInRectangle).find(Boolean) ?? run.rules.faultInAttack(run, deal)
  if (fault) return fault
  const met = attackMet(run)
  if (met && (villain.id !== met.villain.id || spelt(rectangles) !== spelt(met.rectangles))) {
    return `Everyone must meet the same villain and rectangles in round ${run.round}`
  }

  for (const colour of DIE_COLOURS) {
    const [due, rolled] = [seatToMove(run).dice[colour], rolls[colour].length]
    if (rolled !== due) {
      const dice = `${due} ${colour} ${plural(due, 'die', 'dice')}`
      return `${run.setup.players[run.seat]} rolls ${dice}, not ${rolled}`
    }
    const impossible = rolls[colour].find((value) => !within(value, 1, SIDES))
    if (impossible !== undefined) return `A die cannot roll ${impossible}`
  }
  return undefined
}

function faultInOffers(run: Run, offers: readonly Reward[]): string | undefined {
  if (offers.length !== OFFERS) return `A round has ${OFFERS} offers, not ${offers.length}`
  if (new Set(offers.map(nameOf)).size < OFFERS) return 'The offers must differ from each other'
  const useless = offers.find((reward) => !isUseful(seatToMove(run), reward))
  return useless && `An offer of ${nameOf(useless)} is of no use to ${run.setup.players[run.seat]}`
}

export function faultInRectangle({ size, target }: Rectangle): string | undefined {
  if (!within(size, 1, LARGEST_RECTANGLE)) {
    return `A rectangle has 1 to ${LARGEST_RECTANGLE} cells, not ${size}`
  }
  if (within(target, size, size * SIDES)) return undefined
  return `A rectangle of size ${size} has a target from ${size} to ${size * SIDES}, not ${target}`
}

/** In all that bears on play. */
export function sameVillains(some: readonly Villain[], others: readonly Villain[]): boolean {
  const [one, two] = [some, others].map((villains) =>
    JSON.stringify(
      villains.map(({ id, grade, prize, traits = [] }) => [
        id,
        grade,
        prize,
        traits.map(({ id, numbers }) => [id, numbers]),
      ]),
    ),
  )
  return one === two
}

const within = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most

const spelt = (rectangles: readonly Rectangle[]) =>
  rectangles.map(({ colour, size, target }) => `${colour} ${size} ${target}`).join()
