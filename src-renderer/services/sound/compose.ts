import type { Layer, Playing, Recipe } from './layer'
import { COURT } from './recipes/court'
import { CROWD } from './recipes/crowd'
import { DICE } from './recipes/dice'
import { PHRASES } from './recipes/phrases'
import { RUN } from './recipes/run'

const ALL = { ...DICE, ...COURT, ...CROWD, ...RUN, ...PHRASES }

export type Sound = keyof typeof ALL

export const RECIPES: Readonly<Record<Sound, Recipe>> = ALL

export interface Manner {
  /** From 0 to 1: how far a rally or a count has climbed, or how much is at stake. */
  readonly level?: number
  /** From -1 on the left to 1 on the right. */
  readonly pan?: number
}

export type PlaySound = (sound: Sound, manner?: Manner) => void

/** Each take's pitch and time. The pitches are too close to undo a step of a climb. */
const TAKES = [
  { pitch: 0.988, time: 1.04 },
  { pitch: 1, time: 1 },
  { pitch: 1.012, time: 0.96 },
] as const

/** Gives a function that makes a sound's layers, never in the same take twice running. */
export function composer(random: () => number): (sound: Sound, level?: number) => Layer[] {
  const lastTakes = new Map<Sound, number>()
  const between = (least: number, most: number) => least + (most - least) * random()

  return (sound, level = 0) => {
    const take = (((lastTakes.get(sound) ?? 0) + (random() < 0.5 ? 1 : 2)) % 3) as Playing['take']
    lastTakes.set(sound, take)
    const { pitch, time } = TAKES[take]
    const { layers, decibels } = RECIPES[sound]
    return layers({ level: Math.min(1, Math.max(0, level)), take, between }).map((layer) => ({
      ...layer,
      at: layer.at * time,
      pitch: layer.pitch * pitch,
      to: (layer.to ?? layer.pitch) * pitch,
      gain: layer.gain * 10 ** (decibels / 20),
    }))
  }
}
