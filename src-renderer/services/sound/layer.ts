/** One strand of a sound: a tone or a band of noise that swells and dies. Times are in seconds. */
export interface Layer {
  readonly source: 'sine' | 'triangle' | 'sawtooth' | 'noise' | 'claps'
  readonly at: number
  readonly length: number
  readonly gain: number
  /** In Hz: a tone's pitch, or the middle of a band of noise. It may slide `to` another. */
  readonly pitch: number
  readonly to?: number
  /** How long it takes to swell, and how long it then holds. Without them it is struck. */
  readonly attack?: number
  readonly hold?: number
  /** How narrow a band of noise is. */
  readonly q?: number
  /** How many of a tone's harmonics are let through, if not all. */
  readonly harmonics?: number
}

/** What one playing of a sound is made from. */
export interface Playing {
  /** From 0 to 1: how far a rally or a count has climbed, or how much is at stake. */
  readonly level: number
  /** Never the same as the last time. */
  readonly take: 0 | 1 | 2
  /** A random number in a range. */
  between(least: number, most: number): number
}

export interface Recipe {
  /** Evens out its loudness against the others', as `npm run measure -- sound` shows it. */
  readonly decibels: number
  /** A sound fades out the last one on its channel. */
  readonly channel?: 'die' | 'crowd' | 'groan' | 'phrase'
  layers(playing: Playing): Layer[]
}
