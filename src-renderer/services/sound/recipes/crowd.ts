import type { Layer, Playing, Recipe } from '../layer'

/** The bands, in Hz, that make noise into a vowel. */
const AH = [760, 1180, 2600]
const OO = [340, 720]

/** Many people on one vowel, not quite together. It rises if `bend` is above 1, and falls below. */
function voices({ between }: Playing, vowel: number[], length: number, bend: number, gain: number) {
  return vowel.flatMap((band, nth) =>
    [0, 1].map((): Layer => {
      const pitch = band * between(0.92, 1.08)
      return {
        source: 'noise',
        at: between(0, 0.08),
        length: length * between(0.85, 1),
        gain: gain * 0.55 ** nth,
        pitch,
        to: bend * pitch,
        q: 6,
        attack: between(0.14, 0.24),
        hold: 0.2 * length,
      }
    }),
  )
}

const hands = ({ between }: Playing, groups: number, length: number, gain: number) =>
  Array.from({ length: groups }, (_, nth): Layer => ({
    source: 'claps',
    at: 0.05 * nth,
    length: length * between(0.8, 1),
    gain,
    pitch: between(1000, 1400) + 300 * nth,
    q: 1.2,
    attack: 0.12,
    hold: 0.3 * length,
  }))

export const CROWD = {
  /** A few hands at level 0. From half way up there are voices too, and at the top a roar. */
  applause: {
    decibels: -19,
    channel: 'crowd',
    layers: (playing) => {
      const { level } = playing
      const length = 1.1 + 1.7 * level
      return [
        ...hands(playing, 2 + Math.round(2 * level), length, 1),
        ...(level >= 0.4 ? voices(playing, AH, 0.9 * length, 1.15, 0.7 * level) : []),
      ]
    },
  },
  /** The breath that is drawn as a rally goes on. */
  murmur: {
    decibels: -22,
    channel: 'crowd',
    layers: (playing) => voices(playing, OO, 0.9, 1.2 + 0.5 * playing.level, 1 + playing.level / 2),
  },
  groan: {
    decibels: -24,
    channel: 'groan',
    layers: (playing) =>
      voices(playing, [560, 900], 1.1 + playing.level / 2, 0.55, 1 + playing.level / 2),
  },
} satisfies Record<string, Recipe>
