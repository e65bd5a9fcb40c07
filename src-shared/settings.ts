import type { RunPlan, TennisPlan } from './contract/play'
import type { TourParty } from './tennis/tour'

export const THEMES = ['dark', 'light', 'system'] as const
export const SPEEDS = ['normal', 'fast', 'instant'] as const
export const TEXT_SIZES = ['normal', 'large', 'larger'] as const

export interface Preferences {
  readonly theme: (typeof THEMES)[number]
  readonly speed: (typeof SPEEDS)[number]
  /** From 0 to 100. */
  readonly volume: number
  readonly muted: boolean
  readonly textSize: (typeof TEXT_SIZES)[number]
  readonly showChances: boolean
}

/** The choices last made on each set-up page, whether or not a game was started with them. */
export interface LastChoices {
  readonly lastTennis: TennisPlan | null
  readonly lastRun: RunPlan | null
  readonly lastTour: TourParty | null
}

export type Settings = Preferences & LastChoices

export const DEFAULT_SETTINGS: Settings = {
  theme: 'dark',
  speed: 'normal',
  volume: 60,
  muted: false,
  textSize: 'normal',
  showChances: true,
  lastTennis: null,
  lastRun: null,
  lastTour: null,
}

/** What each speed multiplies an animation's length by. */
export const PACES = { normal: 1, fast: 0.45, instant: 0 }
