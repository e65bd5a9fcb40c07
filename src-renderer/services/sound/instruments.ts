import type { Layer } from './layer'

/** The pitch so many semitones above middle C. */
export const note = (semitones: number) => 261.63 * 2 ** (semitones / 12)

/** A pentatonic scale, whose notes agree however they overlap. */
const LADDER = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]

/** The note that a climb has reached, in semitones, as `level` goes from 0 to 1. */
export const rung = (level: number) => LADDER[Math.round(level * (LADDER.length - 1))]!

/** A burst of noise: the moment at which two things touch. */
export const snap = (at: number, pitch: number, gain: number, length = 0.04): Layer[] => [
  { source: 'noise', at, length, gain, pitch, q: 1.4 },
]

/** Air, or something brushed. */
export const swish = (
  at: number,
  length: number,
  pitch: number,
  to: number,
  gain: number,
): Layer[] => [{ source: 'noise', at, length, gain, pitch, to, q: 3, attack: 0.35 * length }]

/** Wood or bone, whose overtone is out of tune with its note. */
export const knock = (at: number, pitch: number, gain: number, length = 0.09): Layer[] => [
  { source: 'sine', at, length, gain, pitch },
  { source: 'sine', at, length: 0.6 * length, gain: 0.45 * gain, pitch: 2.37 * pitch },
  ...snap(at, 2.8 * pitch, 0.5 * gain, 0.3 * length),
]

/** A drum. Its skin is there for small speakers, which cannot play its note. */
export const thump = (at: number, pitch: number, gain: number, length = 0.25): Layer[] => [
  { source: 'triangle', at, length, gain, pitch: 1.5 * pitch, to: 0.7 * pitch, attack: 0.004 },
  ...snap(at, 4 * pitch, 0.5 * gain, 0.4 * length),
]

export const bell = (at: number, pitch: number, gain: number, length = 0.5): Layer[] => [
  { source: 'sine', at, length, gain, pitch },
  { source: 'sine', at, length: 0.6 * length, gain: 0.35 * gain, pitch: 2 * pitch },
  { source: 'sine', at, length: 0.25 * length, gain: 0.15 * gain, pitch: 4.2 * pitch },
]

/** Two horns, a shade apart. */
export const horn = (at: number, pitch: number, gain: number, held: number): Layer[] =>
  [0.998, 1.002].map((apart, nth) => ({
    source: 'sawtooth',
    at,
    length: 1.6 * held + 0.15,
    gain: gain * (nth === 0 ? 0.7 : 0.3),
    pitch: apart * pitch,
    attack: 0.025,
    hold: 0.6 * held,
    harmonics: 4,
  }))

export const cymbal = (at: number, gain: number, length = 1): Layer[] => [
  { source: 'noise', at, length, gain: gain / 2, pitch: 7500, to: 6000, q: 2, attack: 0.006 },
]

/** Bells one after another, of which the last rings on. */
export const chime = (at: number, gap: number, notes: readonly number[], gain = 1): Layer[] =>
  notes.flatMap((each, nth) =>
    bell(at + nth * gap, note(each), gain, nth === notes.length - 1 ? 0.7 : 0.35),
  )
