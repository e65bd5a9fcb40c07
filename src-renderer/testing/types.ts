import type { RunCue, RunView } from '#shared/hero-run/types'
import type { TennisCue } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import type { Manner, Sound } from '../services/sound/compose'
import type { Reading } from './meter'

// What the measures of pace and sound ask of the page's code. They run in Node, so no type here
// needs the DOM.

/** A sound, and how many milliseconds in it is asked for. */
export interface Heard extends Manner {
  readonly sound: Sound
  readonly ms: number
}

/** How long a script takes, and what it plays. */
export interface Rehearsed {
  readonly ms: number
  readonly heard: readonly Heard[]
}

export interface Move<Board, Cue> {
  readonly shown: Board
  readonly next: Board
  readonly cues: readonly Cue[]
}

export interface Rehearsals {
  /** With `gala`, it is a night's final, and both sides have backers. */
  stroke(move: Move<TennisView, TennisCue>, pace: number, gala?: boolean): Promise<Rehearsed>
  runMove(move: Move<RunView, RunCue>, pace: number): Promise<Rehearsed>
  /** Only the count-up, of a move that ends a round. */
  countUp(move: Move<RunView, RunCue>, pace: number): Promise<Rehearsed>
}

export interface Recording extends Reading {
  /** If it was asked for: 32-bit floats in base 64, with the two channels taking turns. */
  readonly samples?: string
}

export type Recorder = (heard: readonly Heard[], seed: number, keep: boolean) => Promise<Recording>
