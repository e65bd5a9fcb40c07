import type { Side } from '#shared/tennis/types'
import { action } from '../../../ui/input/actions'

/** Neighbouring keys, for the left end and the right, that no match of a night has a use for. */
const PAIRS = ['SD', 'FG', 'HJ', 'KL', 'ZX', 'VB', 'IO']
const KEYS = [
  ...PAIRS.map((pair) => [...pair]),
  ...PAIRS.map((pair) => [...pair].map((key) => `Shift+${key}`)),
]

/** For the sitter at this place in the stand. */
export const backingAction = (place: number, side: Side) =>
  action(KEYS[place]?.[side] ?? '', 'Back a side', { pad: side === 0 ? 'LT' : 'RT' })
