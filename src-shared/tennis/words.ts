import type { Format, Shot } from './types'

export const SHOT_NAMES: Record<Shot, string> = {
  straight: 'Straight',
  topspin: 'Topspin',
  slice: 'Slice',
  dropshot: 'Dropshot',
}

export const FORMAT_NAMES: Record<Format, string> = {
  game: 'One game',
  'short-set': 'Short set',
  set: 'One set',
  'best-of-3': 'Best of 3',
  'best-of-5': 'Best of 5',
}
