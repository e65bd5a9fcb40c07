export const GAME_KINDS = ['tennis', 'hero-run'] as const
export const MODES = ['singles', 'doubles', 'run', 'race'] as const
export const DICE_SOURCES = ['app', 'real'] as const

export type GameKind = (typeof GAME_KINDS)[number]
export type Mode = (typeof MODES)[number]
export type DiceSource = (typeof DICE_SOURCES)[number]

export const GAME_OF_MODE: Record<Mode, GameKind> = {
  singles: 'tennis',
  doubles: 'tennis',
  run: 'hero-run',
  race: 'hero-run',
}

export const MODE_NAMES: Record<Mode, string> = {
  singles: 'Singles',
  doubles: 'Doubles',
  run: 'Hero Run',
  race: 'Hero Run race',
}
