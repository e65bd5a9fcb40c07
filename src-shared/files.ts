import type { GameInfo } from './games'

export const MOST_FILE_BYTES = 256_000_000

export const TOO_LARGE = 'the file is over 256 MB, the most that a game file may be'

export interface OpenedFiles {
  readonly names: readonly string[]
  readonly count: number
  /** How many of them an import would add. */
  readonly fresh: number
  /** The first of the games, which can be watched without importing them. */
  readonly games: readonly GameInfo[]
}

export interface Imported {
  readonly added: number
  readonly known: number
}

export interface Exported {
  readonly count: number
  readonly files: readonly string[]
}
