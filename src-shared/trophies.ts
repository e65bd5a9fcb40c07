import type { GameKind } from './game-kinds'

export interface TrophyCard {
  /** Also the name of its picture. */
  readonly id: string
  readonly kind: GameKind
  readonly name: string
  /** How to earn it. */
  readonly text: string
  readonly goal: number
}

/** The game that first earned a trophy. */
export interface Earning {
  readonly gameId: number
  readonly at: number
  readonly figure: number
  /** The figure in words: "A rally of 23 shots". */
  readonly told: string
  /** How many games have earned it. */
  readonly times: number
}

export interface Trophy extends TrophyCard {
  readonly earned: Earning | null
  /** How many parts have been found, of one that is collected over several games. */
  readonly found: number | null
}

/** An event that a player won. */
export interface Title {
  readonly eventId: number
  readonly name: string
  readonly at: number
}
