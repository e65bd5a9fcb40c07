import {
  DIE_COLOURS,
  type Deal,
  type Draws,
  type Rectangle,
  type Villain,
} from '#shared/hero-run/types'
import { plural } from '#shared/words'
import { attackMet, drawAwaited } from './draws'
import { LARGEST_RECTANGLE, SIDES } from './scoring'
import { seatToMove, type Run } from './state'

// A log brings its own draws. These say why the rules could not have drawn them, if that is so.

/** For each field of a line: what to say of one that is not due, and what to call one that is missing. */
const DRAW_WORDS: Readonly<Record<keyof Draws, readonly [string, string]>> = {
  fork: ['The road does not fork', 'The fork for round # is'],
  deal: ['No round is dealt', 'The deal for round # is'],
  offers: ['No rewards are offered', 'The offers for round # are'],
  map: ['No map is drawn', 'The map for round # is'],
  stop: ['No stop is reached', 'The stop for round # is'],
  rolls: ['No wager is rolled', 'The rolls for the wager in round # are'],
}

export const DRAW_FIELDS = Object.keys(DRAW_WORDS) as readonly (keyof Draws)[]

export function faultInDraws(run: Run, draws: Draws): string | undefined {
  const awaited = drawAwaited(run)
  const stray = DRAW_FIELDS.find((field) => draws[field] && field !== awaited?.field)
  if (stray) return `${DRAW_WORDS[stray][0]} after this move`
  if (!awaited) return undefined
  const drawn = draws[awaited.field]
  return drawn
    ? awaited.faultIn(run, drawn)
    : `${DRAW_WORDS[awaited.field][1].replace('#', `${run.round}`)} missing`
}

export function faultInDeal(run: Run, deal: Deal): string | undefined {
  const { villain, rectangles, coming = [], rolls } = deal
  const fault =
    [...rectangles, ...coming].map(faultInRectangle).find(Boolean) ??
    run.rules.faultInAttack(run, deal)
  if (fault) return fault
  if (Boolean(deal.coming) !== Boolean(villain.later))
    return `${villain.name} has ${villain.later ? 'a' : 'no'} second attack to show`
  const met = attackMet(run)
  const same =
    met && sameRectangles(rectangles, met.rectangles) && sameRectangles(coming, met.coming ?? [])
  if (met && (villain.id !== met.villain.id || !same)) {
    return `Everyone must meet the same villain and rectangles in round ${run.round}`
  }

  for (const colour of DIE_COLOURS) {
    const [due, rolled] = [seatToMove(run).dice[colour], rolls[colour].length]
    if (rolled !== due) {
      const dice = `${due} ${colour} ${plural(due, 'die', 'dice')}`
      return `${run.setup.players[run.seat]} rolls ${dice}, not ${rolled}`
    }
    const impossible = faultInRolls(rolls[colour])
    if (impossible) return impossible
  }
  return undefined
}

export function faultInRolls(rolls: readonly number[]): string | undefined {
  const impossible = rolls.find((value) => !within(value, 1, SIDES))
  return impossible === undefined ? undefined : `A die cannot roll ${impossible}`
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
      villains.map(({ id, grade, prize, bounty, traits = [], later }) => [
        id,
        grade,
        prize,
        bounty,
        traits.map(({ id, numbers }) => [id, numbers]),
        later && [later.id, later.numbers],
      ]),
    ),
  )
  return one === two
}

export const sameRectangles = (some: readonly Rectangle[], others: readonly Rectangle[]): boolean =>
  spelt(some) === spelt(others)

const within = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most

const spelt = (rectangles: readonly Rectangle[]) =>
  rectangles.map(({ colour, size, target }) => `${colour} ${size} ${target}`).join()
