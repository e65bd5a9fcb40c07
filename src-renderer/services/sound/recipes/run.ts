import { bell, chime, cymbal, horn, knock, note, rung, snap, swish, thump } from '../instruments'
import type { Recipe } from '../layer'

const gong = (at: number, pitch: number) =>
  [1, 1.48, 2.1, 2.76, 4.1].flatMap((partial) => bell(at, pitch * partial, 0.4 / partial, 1.8))

export const RUN = {
  /** The sounds of a count-up share one ladder of notes, so it climbs whichever of them come. */
  block: {
    decibels: -16,
    layers: ({ level, between }) => [
      ...bell(0, note(7 + rung(level)), 1, 0.32),
      ...snap(0, between(2800, 3600), 0.6),
      ...thump(0, 160, 0.4, 0.1),
    ],
  },
  hurt: {
    decibels: -13,
    layers: ({ level, between }) => [
      ...thump(0, between(100, 115), 1),
      ...snap(0, between(800, 1000), 0.7, 0.13),
      {
        source: 'sawtooth',
        at: 0,
        length: 0.3,
        gain: 0.6,
        pitch: note(rung(level) - 5),
        harmonics: 3,
      },
    ],
  },
  effects: {
    decibels: -22,
    layers: ({ level }) => [
      ...chime(
        0,
        0.045,
        [0, 7, 12].map((above) => 2 + rung(level) + above),
      ),
      ...swish(0, 0.25, 2000, 5000, 0.3),
    ],
  },
  /** The biggest effect of a round, if it is for the hero, and if it is against. */
  windfall: {
    decibels: -18,
    layers: () => [
      ...thump(0, 110, 1, 0.35),
      ...chime(0, 0.04, [19, 23, 26, 31, 35], 0.6),
      ...[7, 14].flatMap((each) => horn(0, note(each), 0.35, 0.3)),
      ...cymbal(0, 0.25, 0.8),
    ],
  },
  blow: {
    decibels: -14,
    layers: () => [
      ...thump(0, 80, 1, 0.5),
      ...snap(0, 700, 0.8, 0.3),
      ...[-10, -4].flatMap((each) => horn(0, note(each), 0.4, 0.3)),
    ],
  },
  perfect: {
    decibels: -21,
    layers: ({ take }) => [
      ...chime(
        0,
        0.07,
        [
          [19, 23, 26, 31],
          [14, 19, 26, 31],
          [23, 26, 28, 31],
        ][take]!,
      ),
      ...horn(0.21, note(7), 0.4, 0.25),
    ],
  },
  shielded: {
    decibels: -17,
    layers: () => [...knock(0, 390, 1, 0.3), ...chime(0.03, 0.09, [14, 19], 0.7)],
  },
  power: {
    decibels: -17,
    layers: () => [
      ...swish(0, 0.35, 500, 4500, 0.9),
      { source: 'triangle', at: 0, length: 0.3, gain: 0.5, pitch: 220, to: 880, attack: 0.1 },
      ...chime(0.14, 0.05, [21, 26], 0.7),
    ],
  },
  reward: {
    decibels: -20,
    layers: ({ take }) => [
      ...snap(0, 4200, 0.4),
      ...chime(
        0,
        0.075,
        [
          [17, 24],
          [19, 26],
          [17, 21, 24],
        ][take]!,
      ),
    ],
  },
  rest: {
    decibels: -22,
    layers: () =>
      chime(0, 0.14, [5, 9, 12, 17]).map((layer) => ({
        ...layer,
        attack: 0.03,
        length: 2 * layer.length,
      })),
  },
  /** Footsteps, as the road opens. */
  road: {
    decibels: -13,
    layers: ({ between }) =>
      [0, 0.17, 0.34].flatMap((at) => [
        ...thump(at, between(120, 150), 0.8, 0.11),
        ...snap(at + 0.015, between(1100, 1600), 0.5, 0.09),
      ]),
  },
  /** A knock at a door, and its bell. */
  stop: {
    decibels: -16,
    layers: ({ take }) => [
      ...[0, 0.11].flatMap((at) => knock(at, 340, 0.9, 0.12)),
      ...chime(
        0.26,
        0.12,
        [
          [21, 16],
          [19, 14],
          [24, 19],
        ][take]!,
        0.6,
      ),
    ],
  },
  'wager-lost': {
    decibels: -18,
    layers: () => [...horn(0, note(-2), 1, 0.14), ...horn(0.2, note(-7), 1, 0.35)],
  },
  boss: {
    decibels: -16,
    channel: 'phrase',
    layers: () => [
      ...[0, 0.28].flatMap((at) => thump(at, 75, 1, 0.4)),
      ...[-17, -10].flatMap((each) => horn(0, note(each), 0.4, 0.4)),
      ...[-16, -10, -4].flatMap((each) => horn(0.56, note(each), 0.4, 0.9)),
      ...thump(0.56, 65, 1, 0.7),
      ...gong(0.56, 147),
    ],
  },
  /** A boss's second attack: it rears up, and comes on higher. */
  'boss-again': {
    decibels: -16,
    channel: 'phrase',
    layers: () => [
      {
        source: 'sawtooth',
        at: 0,
        length: 0.6,
        gain: 0.5,
        pitch: 80,
        to: 190,
        attack: 0.3,
        harmonics: 8,
      },
      ...[0, 0.13, 0.26, 0.39].flatMap((at) => thump(at, 80 + 60 * at, 0.6 + at)),
      ...[-11, -5, 1].flatMap((each) => horn(0.39, note(each), 0.4, 0.55)),
      ...gong(0.39, 196),
    ],
  },
} satisfies Record<string, Recipe>
