import type { GameInfo } from './games'

export const MOST_FILE_BYTES = 256_000_000

export const TOO_LARGE = 'the file is over 256 MB, the most that a game file may be'

/** A file of names is far smaller, and one of this size is still read without a wait. */
export const MOST_SHEET_BYTES = 2_000_000

export const SHEET_TOO_LARGE = 'That file is over 2 MB. Copy only the names that you need'

/** The files that are taken for a list of names, if only to say how to save them. */
export const SHEET_ENDINGS = ['.csv', '.tsv', '.txt', '.xlsx', '.xlsm', '.xls', '.ods']

export interface Worksheet {
  readonly name: string
  readonly text: string
}

export interface OpenedFiles {
  readonly names: readonly string[]
  readonly count: number
  /** How many of them an import would add, or bring up to date. */
  readonly fresh: number
  readonly updated: number
  readonly reserved: number
  /** The first of the games, which can be watched without importing them. */
  readonly games: readonly GameInfo[]
}

export interface Imported {
  readonly added: number
  /** Unfinished games that were given the rest of their moves. */
  readonly updated: number
  readonly known: number
  /** Records that go further than an event's game or a daily run, which only play here can finish. */
  readonly reserved: number
}

export interface Exported {
  readonly count: number
  /** How many of today's daily runs were left out. */
  readonly sealed: number
  /** How many typed results were, having no moves. */
  readonly typed: number
  readonly files: readonly string[]
}
