import { bell, chime, cymbal, horn, knock, note, rung, snap, swish, thump } from '../instruments'
import type { Layer, Recipe } from '../layer'

/** A ball off the strings. Whatever the shot, the strings ring a note higher at each stroke of a rally. */
const strike = (decibels: number, body: number, touch: Layer[]): Recipe => ({
  decibels,
  layers: ({ level, between }) => {
    const pitch = body * between(0.98, 1.02) * (1 + 0.4 * level)
    return [
      { source: 'sine', at: 0, length: 0.13, gain: 1, pitch, to: 0.6 * pitch },
      ...bell(0.004, note(7 + rung(level)), 0.3 + 0.1 * level, 0.3),
      ...touch,
    ]
  },
})

const heartbeat = (at: number) => [...thump(at, 85, 1, 0.26), ...thump(at + 0.19, 72, 0.8, 0.32)]

export const COURT = {
  serve: strike(-13, 400, [
    ...snap(0, 2600, 0.9, 0.06),
    ...thump(0, 130, 0.6, 0.16),
    ...swish(0.02, 0.22, 2600, 900, 0.3),
  ]),
  straight: strike(-12, 500, snap(0, 1800, 0.9, 0.05)),
  topspin: strike(-12, 440, [...snap(0, 1300, 0.6), ...swish(0, 0.26, 700, 3400, 0.6)]),
  slice: strike(-13, 620, [...snap(0, 3400, 0.4), ...swish(0, 0.32, 5200, 1800, 0.5)]),
  dropshot: strike(-12, 300, [
    { source: 'sine', at: 0.03, length: 0.4, gain: 0.2, pitch: 1300, to: 650, attack: 0.08 },
  ]),
  net: {
    decibels: -12,
    layers: ({ between }) => [
      ...thump(0, 115, 1, 0.24),
      { source: 'noise', at: 0, length: 0.3, gain: 0.6, pitch: 900, to: 400, q: 1 },
      ...[0.07, 0.13, 0.2].flatMap((at) => snap(at, between(1900, 2700), 0.3 - at)),
    ],
  },
  /** The frame splinters, the strings go slack, and the pieces fall. */
  crack: {
    decibels: -13,
    layers: ({ between }) => [
      ...[0, 0.025, 0.06, 0.11].flatMap((at) => snap(at, between(1400, 3600), 1 - 4 * at, 0.09)),
      ...thump(0, 120, 0.9, 0.3),
      { source: 'sawtooth', at: 0.08, length: 0.7, gain: 0.5, pitch: 520, to: 110, harmonics: 5 },
      ...[0.52, 0.66, 0.75].flatMap((at) => knock(at, between(500, 900), 1 - at)),
    ],
  },
  twenty: {
    decibels: -21,
    layers: ({ take }) => [
      ...chime(
        0,
        0.05,
        [
          [12, 16, 19, 24, 28],
          [16, 19, 24, 28, 31],
          [12, 19, 24, 26, 31],
        ][take]!,
      ),
      ...swish(0, 0.6, 3000, 8000, 0.25),
    ],
  },
  point: {
    decibels: -20,
    layers: ({ take }) =>
      chime(
        0,
        0.08,
        [
          [12, 16],
          [12, 19],
          [14, 19],
        ][take]!,
      ),
  },
  game: {
    decibels: -19,
    layers: ({ take, level }) => [
      ...chime(
        0,
        0.1,
        [
          [12, 16, 19],
          [7, 12, 16],
          [16, 19, 24],
        ][take]!,
      ),
      ...horn(0.2, note(0), 0.3 + 0.4 * level, 0.2 + 0.3 * level),
    ],
  },
  'set-point': { decibels: -13, channel: 'phrase', layers: () => [0, 0.7].flatMap(heartbeat) },
  /** A quicker heart, under a chord that is left hanging. */
  'match-point': {
    decibels: -13,
    channel: 'phrase',
    layers: () => [
      ...[0, 0.55, 1.1].flatMap(heartbeat),
      ...[-5, 0, 2].flatMap((each) =>
        horn(0, note(each), 0.13, 1).map((layer) => ({ ...layer, attack: 0.7, hold: 0.3 })),
      ),
    ],
  },
  /** A rival falls into their habit: a whistle slides up, and down again. */
  fall: {
    decibels: -22,
    layers: () => [
      {
        source: 'triangle',
        at: 0,
        length: 0.2,
        gain: 1,
        pitch: 500,
        to: 1000,
        attack: 0.03,
        hold: 0.07,
      },
      {
        source: 'triangle',
        at: 0.15,
        length: 0.4,
        gain: 1,
        pitch: 1000,
        to: 350,
        attack: 0.02,
        hold: 0.12,
      },
    ],
  },
  /** A backer's chip goes down. */
  back: {
    decibels: -14,
    layers: ({ between }) => [
      ...knock(0, between(1500, 1700), 0.7, 0.05),
      ...bell(0.045, note(21), 0.7, 0.25),
    ],
  },
  /** A roll of the drum, and a call. */
  final: {
    decibels: -14,
    channel: 'phrase',
    layers: ({ between }) => [
      ...Array.from({ length: 16 }, (_, nth) =>
        snap(0.05 * nth, between(1300, 1700), 0.3 + 0.05 * nth, 0.12),
      ).flat(),
      ...[-5, 2, 7].flatMap((each) => horn(0.82, note(each), 0.45, 0.12)),
      ...[0, 7, 12].flatMap((each) => horn(1.04, note(each), 0.45, 0.7)),
      ...thump(1.04, 90, 0.9, 0.5),
      ...cymbal(1.04, 0.35, 1.2),
    ],
  },
} satisfies Record<string, Recipe>
