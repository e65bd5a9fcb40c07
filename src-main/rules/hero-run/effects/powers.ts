import type { PowerId } from '#shared/hero-run/content'
import type { Die, DieRoll, Rectangle } from '#shared/hero-run/types'
import { SIDES } from '../scoring'
import type { Entry } from './hooks'

interface DicePower {
  /** The dice that leave the tray, and at least as many that take their place. */
  onDice(
    picked: readonly Die[],
    tray: readonly Die[],
    ...numbers: number[]
  ): { readonly used: readonly Die[]; readonly made: readonly DieRoll[] } | false
}

interface RectanglePower {
  /** A pick stands for every rectangle of its colour. */
  readonly byColour?: true
  /** The picked rectangles as they become. */
  onRectangles(picked: readonly Rectangle[], ...numbers: number[]): readonly Rectangle[] | false
}

/** A power picks one die or rectangle for each of its prompts, and gives false for a useless pick. */
export type PowerEntry = Entry & { readonly prompts: readonly string[] } & (
    DicePower | RectanglePower
  )

const raised = (value: number, by = 0) => Math.min(SIDES, value + by)

const lowered = (rectangle: Rectangle, by: number): Rectangle => ({
  ...rectangle,
  target: Math.max(1, rectangle.target - by),
})

/** Changes each of some dice, and leaves in the tray any that would stay as it is. */
function changing(dice: readonly Die[], change: (die: Die) => Partial<DieRoll>) {
  const faces = dice.map((die) => ({
    colour: die.colour,
    value: die.value,
    ...change(die),
  }))
  const differs = (_: unknown, at: number) =>
    faces[at]!.colour !== dice[at]!.colour || faces[at]!.value !== dice[at]!.value
  return dice.some(differs) && { used: dice.filter(differs), made: faces.filter(differs) }
}

/** Ends the sentence of a power that has a number only once it is sharpened. */
const thenRaise = (what: string, by?: number) =>
  by ? `, then raise ${what} by ${by}, up to 6.` : '.'

export const POWERS: Readonly<Record<PowerId, PowerEntry>> = {
  brace: {
    name: 'Brace',
    numbers: [3],
    better: [8],
    prompts: ['Pick a target to lower'],
    text: (by) => `Lower a target by ${by}, but not below 1.`,
    onRectangles: ([picked], by) => picked!.target > 1 && [lowered(picked!, by)],
  },
  split: {
    name: 'Split',
    numbers: [],
    better: [2],
    prompts: ['Pick a die to split'],
    text: (by) => `Split a die into two black halves, rounded up${thenRaise('each', by)}`,
    onDice(used, _, by) {
      const half = { colour: 'black', value: raised(Math.ceil(used[0]!.value / 2), by) } as const
      return { used, made: [half, half] }
    },
  },
  flip: {
    name: 'Flip',
    numbers: [],
    better: [3],
    prompts: ['Pick a die to flip'],
    text: (by) =>
      by
        ? `Turn a die upside down and black${thenRaise('it', by)}`
        : 'Turn a die upside down: a 1 becomes a 6.',
    onDice: (picked, _, by) =>
      changing(picked, ({ colour, value }) => ({
        colour: by ? 'black' : colour,
        value: raised(SIDES + 1 - value, by),
      })),
  },
  flood: {
    name: 'Flood',
    numbers: [2],
    better: [7],
    prompts: ['Pick a rectangle to flood'],
    text: (by) => `Turn a target blue and lower it by ${by}, not below 1.`,
    onRectangles: ([picked], by) =>
      (picked!.colour !== 'blue' || picked!.target > 1) && [
        { ...lowered(picked!, by), colour: 'blue' },
      ],
  },
  leap: {
    name: 'Leap',
    numbers: [4, 4],
    better: [9, 3],
    prompts: ['Pick a target to lower', 'Pick a target to raise'],
    text: (down, up) => `One target falls ${down}, not below 1. Another rises ${up}.`,
    onRectangles: ([from, to], down, up) =>
      from!.target > 1 && [lowered(from!, down), { ...to!, target: to!.target + up }],
  },
  swarm: {
    name: 'Swarm',
    numbers: [1],
    better: [3],
    prompts: ['Pick a die of the colour to raise'],
    text: (by) => `Raise every unplaced die of one colour by ${by}, up to 6.`,
    onDice: ([picked], tray, by) =>
      changing(
        tray.filter(({ colour }) => colour === picked!.colour),
        ({ value }) => ({ value: raised(value, by) }),
      ),
  },
  hex: {
    name: 'Hex',
    numbers: [2],
    better: [5],
    prompts: ['Pick a die to hex'],
    text: (by) => `Turn a coloured die black, and raise it by ${by}, up to 6.`,
    onDice: (picked, _, by) =>
      picked[0]!.colour !== 'black' &&
      changing(picked, ({ value }) => ({ colour: 'black', value: raised(value, by) })),
  },
  sync: {
    name: 'Synchronise',
    numbers: [],
    better: [1],
    prompts: ['Pick a die to change', 'Pick the die whose number it takes'],
    text: (by) =>
      by
        ? `Make one die show the number of another and turn black${thenRaise('it', by)}`
        : 'Make one die show the number of another.',
    onDice: ([die, model], _, by) =>
      changing([die!], ({ colour }) => ({
        colour: by ? 'black' : colour,
        value: raised(model!.value, by),
      })),
  },
  bristle: {
    name: 'Bristle',
    numbers: [3],
    better: [5],
    prompts: ['Pick a die of the number to raise'],
    text: (by) => `Raise every unplaced die of one number by ${by}, up to 6.`,
    onDice: ([picked], tray, by) =>
      changing(
        tray.filter(({ value }) => value === picked!.value),
        ({ value }) => ({ value: raised(value, by) }),
      ),
  },
  copy: {
    name: 'Counterfeit',
    numbers: [4],
    better: [6],
    prompts: ['Pick a die to copy'],
    text: (most) => (most < SIDES ? `Copy a die of ${most} or less.` : 'Copy any die.'),
    onDice(used, _, most) {
      const { colour, value } = used[0]!
      return (
        value <= most && {
          used,
          made: [
            { colour, value },
            { colour, value },
          ],
        }
      )
    },
  },
  kindle: {
    name: 'Kindle',
    numbers: [3],
    better: [5],
    prompts: ['Pick a die to kindle'],
    text: (by) => `Turn a die red, and raise it by ${by}, up to 6.`,
    onDice: (picked, _, by) =>
      changing(picked, ({ value }) => ({ colour: 'red', value: raised(value, by) })),
  },
  tide: {
    name: 'Low Tide',
    numbers: [2],
    better: [5],
    byColour: true,
    prompts: ['Pick a target of the colour to lower'],
    text: (by) => `Lower every target of one colour by ${by}, not below 1.`,
    onRectangles: (picked, by) =>
      picked.some(({ target }) => target > 1) && picked.map((each) => lowered(each, by)),
  },
  hop: {
    name: 'Hop',
    numbers: [1],
    better: [3],
    prompts: ['Pick a rectangle', 'Pick the one to swap colours with'],
    text: (by) => `Swap the colours of two rectangles, and lower each by ${by}, not below 1.`,
    onRectangles: ([one, other], by) => [
      { ...lowered(one!, by), colour: other!.colour },
      { ...lowered(other!, by), colour: one!.colour },
    ],
  },
  muster: {
    name: 'Muster',
    numbers: [],
    better: [2],
    prompts: ['Pick a die of the number to muster'],
    text: (by) => `Turn every unplaced die of one number black${thenRaise('each', by)}`,
    onDice: ([picked], tray, by) =>
      changing(
        tray.filter(({ value }) => value === picked!.value),
        ({ value }) => ({ colour: 'black', value: raised(value, by) }),
      ),
  },
  jinx: {
    name: 'Jinx',
    numbers: [],
    better: [2],
    prompts: ['Pick a target', 'Pick the one to swap it with'],
    text: (by) => `Swap two targets${by ? `, and lower each by ${by}, not below 1` : ''}.`,
    onRectangles: ([one, other], by = 0) =>
      (by > 0 || one!.target !== other!.target) && [
        lowered({ ...one!, target: other!.target }, by),
        lowered({ ...other!, target: one!.target }, by),
      ],
  },
  wind: {
    name: 'Wind Up',
    numbers: [1],
    better: [3],
    prompts: ['Pick a die to raise', 'Pick another'],
    text: (by) => `Raise two dice by ${by} each, up to 6.`,
    onDice: (picked, _, by) => changing(picked, ({ value }) => ({ value: raised(value, by) })),
  },
}
