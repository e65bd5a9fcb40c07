import type { PowerId } from '#shared/hero-run/content'
import type { Die, DieRoll, Rectangle } from '#shared/hero-run/types'
import { SIDES } from '../scoring'
import type { Entry } from './hooks'

interface DicePower {
  /** The dice that leave the tray, and those that take their place. */
  onDice(
    picked: readonly Die[],
    tray: readonly Die[],
    ...numbers: number[]
  ): { readonly used: readonly Die[]; readonly made: readonly DieRoll[] } | false
}

interface RectanglePower {
  /** The picked rectangles as they become. */
  onRectangles(picked: readonly Rectangle[], ...numbers: number[]): readonly Rectangle[] | false
}

/** A power picks one die or rectangle for each of its prompts, and gives false for a useless pick. */
export type PowerEntry = Entry & { readonly prompts: readonly string[] } & (
    DicePower | RectanglePower
  )

const raised = (value: number, by: number) => Math.min(SIDES, value + by)

const lowered = (rectangle: Rectangle, by: number): Rectangle => ({
  ...rectangle,
  target: Math.max(1, rectangle.target - by),
})

export const POWERS: Readonly<Record<PowerId, PowerEntry>> = {
  brace: {
    name: 'Brace',
    numbers: [4],
    prompts: ['Pick a target to lower'],
    text: (by) => `Lower a target by ${by}, but not below 1.`,
    onRectangles: ([picked], by) => picked!.target > 1 && [lowered(picked!, by)],
  },
  split: {
    name: 'Split',
    numbers: [],
    prompts: ['Pick a die to split'],
    text: () => 'Split a die into two black halves, rounded up.',
    onDice(used) {
      const half = { colour: 'black', value: Math.ceil(used[0]!.value / 2) } as const
      return { used, made: [half, half] }
    },
  },
  flip: {
    name: 'Flip',
    numbers: [],
    prompts: ['Pick a die to flip'],
    text: () => 'Turn a die upside down: a 1 becomes a 6.',
    onDice: (used) => ({
      used,
      made: used.map(({ colour, value }) => ({ colour, value: SIDES + 1 - value })),
    }),
  },
  flood: {
    name: 'Flood',
    numbers: [2],
    prompts: ['Pick a rectangle to flood'],
    text: (by) => `Turn a target blue and lower it by ${by}, not below 1.`,
    onRectangles: ([picked], by) =>
      (picked!.colour !== 'blue' || picked!.target > 1) && [
        { ...lowered(picked!, by), colour: 'blue' },
      ],
  },
  leap: {
    name: 'Leap',
    numbers: [5, 2],
    prompts: ['Pick a target to lower', 'Pick a target to raise'],
    text: (down, up) => `One target falls ${down}, not below 1. Another rises ${up}.`,
    onRectangles: ([from, to], down, up) =>
      from!.target > 1 && [lowered(from!, down), { ...to!, target: to!.target + up }],
  },
  swarm: {
    name: 'Swarm',
    numbers: [1],
    prompts: ['Pick a die of the colour to raise'],
    text: (by) => `Raise every unplaced die of one colour by ${by}, up to 6.`,
    onDice([picked], tray, by) {
      const used = tray.filter(({ colour, value }) => colour === picked!.colour && value < SIDES)
      const made = used.map(({ colour, value }) => ({ colour, value: raised(value, by) }))
      return used.length > 0 && { used, made }
    },
  },
  hex: {
    name: 'Hex',
    numbers: [1],
    prompts: ['Pick a die to hex'],
    text: (by) => `Turn a coloured die black, and raise it by ${by}, up to 6.`,
    onDice: (used, _, by) =>
      used[0]!.colour !== 'black' && {
        used,
        made: [{ colour: 'black', value: raised(used[0]!.value, by) }],
      },
  },
  sync: {
    name: 'Synchronise',
    numbers: [],
    prompts: ['Pick a die to change', 'Pick the die whose number it takes'],
    text: () => 'Make one die show the number of another.',
    onDice: ([die, model]) =>
      die!.value !== model!.value && {
        used: [die!],
        made: [{ colour: die!.colour, value: model!.value }],
      },
  },
}
