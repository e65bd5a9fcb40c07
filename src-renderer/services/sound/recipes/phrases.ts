import { bell, cymbal, horn, note, thump } from '../instruments'
import type { Layer, Recipe } from '../layer'

/** Each note is its semitones above middle C, and its beats. */
type Tune = readonly (readonly [number, number])[]

/** A tune on the horns, whose last note is held over a chord and whatever `finish` adds. */
const phrase = (
  decibels: number,
  beat: number,
  chord: readonly number[],
  tunes: readonly [Tune, Tune, Tune],
  finish: (at: number) => Layer[],
): Recipe => ({
  decibels,
  channel: 'phrase',
  layers({ take }) {
    let at = 0
    return tunes[take].flatMap(([semitones, beats], nth, { length }) => {
      const [from, held] = [at, beats * beat]
      at += held
      const lead = [
        ...horn(from, note(semitones), 1, held),
        ...bell(from, note(semitones + 12), 0.25),
      ]
      if (nth < length - 1) return lead
      return [
        ...lead,
        ...chord.flatMap((each) => horn(from, note(each), 0.4, held)),
        ...finish(from),
      ]
    })
  },
})

// prettier-ignore
export const PHRASES = {
  victory: phrase(-18, 0.12, [-12, 4, 7], [
    [[0, 1], [4, 1], [7, 1], [12, 5]],
    [[7, 1], [9, 1], [11, 1], [12, 5]],
    [[4, 1], [7, 1], [14, 2], [12, 5]],
  ], (at) => [...thump(at, 100, 1, 0.4), ...cymbal(at, 0.25)]),

  defeat: phrase(-18, 0.24, [-15, -8], [
    [[4, 1], [2, 1], [0, 1], [-3, 3]],
    [[5, 1], [4, 1], [-1, 1], [0, 3]],
    [[0, 1], [-1, 1], [-4, 1], [-3, 3]],
  ], (at) => thump(at, 70, 0.8, 0.6)),

  fanfare: phrase(-18, 0.11, [-12, 0, 7], [
    [[7, 1], [7, 1], [7, 1], [12, 3], [9, 1], [14, 2], [16, 7]],
    [[0, 1], [4, 1], [7, 1], [12, 2], [7, 1], [12, 2], [16, 7]],
    [[7, 2], [12, 1], [11, 1], [12, 2], [14, 1], [19, 2], [16, 7]],
  ], (at) => [...thump(0, 100, 0.8), ...thump(at, 90, 1, 0.5), ...cymbal(at, 0.35, 1.3)]),

  /** A horn from far off, as an act begins. */
  act: phrase(-18, 0.17, [-10], [
    [[-3, 1], [2, 1], [9, 4]],
    [[2, 2], [4, 1], [9, 4]],
    [[2, 1], [9, 1], [7, 1], [9, 4]],
  ], () => []),
}
