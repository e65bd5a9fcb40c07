import { knock, snap, swish, thump } from '../instruments'
import type { Playing, Recipe } from '../layer'

/** A die's bounces, which come closer together and softer as it slows. */
function bounces({ between }: Playing, from: number, count: number, gain: number) {
  let at = from
  return Array.from({ length: count }, (_, nth) => {
    const bounce = knock(at, between(950, 1650), gain * 0.88 ** nth, 0.06)
    at += between(0.075, 0.11) * 0.87 ** nth
    return bounce
  }).flat()
}

export const DICE = {
  rattle: { decibels: -17, channel: 'die', layers: (playing) => bounces(playing, 0, 7, 1) },
  /** It rocks on an edge, faster and faster. */
  teeter: {
    decibels: -16,
    channel: 'die',
    layers: ({ between }) =>
      Array.from({ length: 9 }, (_, nth) =>
        knock(0.52 * (nth / 8) ** 0.8, between(690, 730) + 45 * nth, 0.6 + 0.05 * nth, 0.05),
      ).flat(),
  },
  land: {
    decibels: -14,
    channel: 'die',
    layers: ({ level, between }) => [
      ...knock(0, 520 * 2 ** level, 1, 0.14),
      ...thump(0, 140, 0.6, 0.14),
      ...knock(between(0.04, 0.055), between(1000, 1200), 0.35, 0.05),
    ],
  },
  handful: {
    decibels: -18,
    layers: (playing) => [
      ...[0, 0.03, 0.07].flatMap((from) => bounces(playing, from, 5, 0.8)),
      ...thump(0.02, 130, 0.6, 0.16),
    ],
  },
  place: {
    decibels: -13,
    layers: ({ between }) => [...knock(0, between(600, 680), 1, 0.13), ...thump(0, 170, 0.5, 0.12)],
  },
  'take-back': {
    decibels: -11,
    layers: ({ between }) => [
      ...knock(0, between(420, 470), 0.8, 0.11),
      ...swish(0.01, 0.16, 700, 1900, 0.7),
    ],
  },
  /** Two dice drop into a pail, and one jumps out. */
  bucket: {
    decibels: -16,
    layers: ({ between }) => [
      ...knock(0, between(300, 330), 1, 0.2),
      ...knock(between(0.06, 0.08), between(250, 280), 0.9, 0.2),
      { source: 'sine', at: 0.17, length: 0.2, gain: 0.8, pitch: 300, to: 1100, attack: 0.02 },
      ...snap(0.27, 2600, 0.4),
    ],
  },
  refuse: {
    decibels: -15,
    layers: () => [...knock(0, 233, 1, 0.13), ...knock(0.11, 185, 1, 0.18)],
  },
} satisfies Record<string, Recipe>
