import { SIDES } from '../../scoring'
import { withBlack, type RelicEntry } from '../hooks'

const family = 'bucket'

export const BUCKET_RELICS = {
  lodestone: {
    family,
    name: 'Lodestone',
    numbers: [1],
    better: [3],
    worth: 4.0,
    text: (more) => `The bucket adds ${more} for each pip between its two dice, up to 6.`,
    hooks: (_, more) => ({
      bucket: (a, b, usual) => Math.min(SIDES, usual + more * Math.abs(a - b)),
    }),
  },
  cauldron: {
    family,
    name: 'Cauldron',
    numbers: [1],
    better: [3],
    worth: 3,
    text: (gap) => `Two dice no more than ${gap} apart leave the bucket doubled, up to 6.`,
    hooks: (_, gap) => ({
      bucket: (a, b, usual) => (Math.abs(a - b) <= gap ? Math.min(SIDES, 2 * usual) : usual),
    }),
  },
  ladle: {
    family,
    name: 'Ladle',
    numbers: [2],
    better: [4],
    worth: 3.7,
    text: (more) => `The bucket adds ${more}, up to 6.`,
    hooks: (_, more) => ({ bucket: (_a, _b, usual) => Math.min(SIDES, usual + more) }),
  },
  soot: {
    family,
    name: "Sweep's Brush",
    numbers: [1],
    better: [2],
    worth: 2.5,
    text: (more) => `Black dice count ${more} more.`,
    hooks: (_, more) => ({ pips: ({ colour }, usual) => usual + (colour === 'black' ? more : 0) }),
  },
  kettle: {
    family,
    name: 'Copper Kettle',
    numbers: [2],
    better: [3],
    worth: 3.6,
    text: (heal) => `Each throw into the bucket heals ${heal}.`,
    hooks: (_, heal) => ({ round: ({ throws }) => ({ heal: heal * throws }) }),
  },
  sieve: {
    family,
    name: 'Sieve',
    numbers: [2, 5],
    better: [1, 6],
    face: 1,
    worth: 3,
    text: (least, value) => `${least} or more throws in a round leave you a black ${value}.`,
    hooks: (_, least, value) => ({
      keep: (kept, { throws }) => withBlack(kept, Number(throws >= least), value),
    }),
  },
} satisfies Record<string, RelicEntry>
