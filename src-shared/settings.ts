import type { RunPlan, TennisPlan } from './contract/play'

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

export interface Settings extends Preferences {
  /** The choices last made at set-up. */
  readonly lastTennis: TennisPlan | null
  readonly lastRun: RunPlan | null
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'dark',
  speed: 'normal',
  volume: 60,
  muted: false,
  textSize: 'normal',
  showChances: true,
  lastTennis: null,
  lastRun: null,
}
