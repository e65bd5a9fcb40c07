import { countOf } from '../../colours'
import { isBlocked, type RelicEntry } from '../hooks'

const family = 'colour'

export const COLOUR_RELICS = {
  sunflower: {
    family,
    name: 'Sunflower',
    needs: 'yellow',
    numbers: [5],
    better: [6],
    face: 0,
    worth: 3.0,
    text: (least) => `In a fight, yellow dice never roll lower than ${least}.`,
    hooks: (_, least) => ({
      rolled: (dice) =>
        dice.map((die) =>
          die.colour === 'yellow' && die.value < least ? { ...die, value: least } : die,
        ),
    }),
  },
  ruby: {
    family,
    name: 'Ruby',
    needs: 'red',
    numbers: [2],
    better: [4],
    worth: 2.4,
    text: (more) => `Red dice count ${more} more.`,
    hooks: (_, more) => ({ pips: ({ colour }, usual) => usual + (colour === 'red' ? more : 0) }),
  },
  pearl: {
    family,
    name: 'Blue Pearl',
    needs: 'blue',
    numbers: [4],
    better: [7],
    worth: 3.3,
    text: (heal) => `A blocked blue rectangle heals ${heal}.`,
    hooks: (_, heal) => ({
      block: (block) => block.colour === 'blue' && isBlocked(block) && { heal },
    }),
  },
  clover: {
    family,
    name: 'Clover',
    needs: 'green',
    numbers: [1],
    better: [2],
    worth: 4.1,
    text: (more) => `Green dice go on any colour, and count ${more} more.`,
    hooks: (_, more) => ({
      suits: ({ colour }, _, usual) => usual || colour === 'green',
      pips: ({ colour }, usual) => usual + (colour === 'green' ? more : 0),
    }),
  },
  prism: {
    family,
    name: 'Prism',
    numbers: [4],
    better: [5],
    worth: 3.6,
    text: (most) => `A die of ${most} or less goes on any colour.`,
    hooks: (_, most) => ({ suits: ({ value }, _, usual) => usual || value <= most }),
  },
  banner: {
    family,
    name: 'Banner',
    numbers: [2, 2],
    better: [2, 4],
    worth: 3.1,
    text: (least, more) =>
      `A rectangle with ${least} or more dice of its own colour counts ${more} more.`,
    hooks: (_, least, more) => ({
      sum: ({ sum, colour, dice }) => sum + (countOf(dice, colour) >= least ? more : 0),
    }),
  },
} satisfies Record<string, RelicEntry>
