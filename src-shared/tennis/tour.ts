import type { Look, RIVAL_FACES } from '../looks'
import type { WinLoss } from '../win-loss'

export const TOUR_FORMATS = ['tiebreak', 'short-set'] as const

/** A rival is known by their face, which also names the picture of their court. */
export type RivalId = (typeof RIVAL_FACES)[number]

export interface RivalCard {
  readonly name: string
  readonly look: Look<RivalId>
  /** Who they are, in a few words. */
  readonly billing: string
  readonly court: string
  /** Their style's name. */
  readonly style: string
  readonly greeting: string
  /** What the clubhouse says of them: enough to know what to watch for. */
  readonly gossip: string
}

/** By seat, the rivals in a match, and whether its players know each one's habit and tell. */
export type SeatedRivals = readonly (
  { readonly id: RivalId; readonly known: boolean } | undefined
)[]

export interface RivalNotes {
  /** What they always do, and how to use it. */
  readonly habit: string | null
  readonly counter: string
  /** What they do under pressure. */
  readonly tell: string | null
}

/** A rival, as one player or pair stands with them. */
export interface Stop extends RivalCard {
  readonly id: RivalId
  /** Who joins them against a pair. */
  readonly partner: RivalId
  readonly beaten: boolean
  /** Beaten, the next to beat, or in a match that is under way. */
  readonly open: boolean
  readonly record: WinLoss
  /** Given once a match against them has been finished. */
  readonly notes: RivalNotes | null
  /** A match against them that is under way. */
  readonly unfinished: number | null
}

/** Who is on the Tour, and how they like to play it. */
export interface TourParty {
  readonly players: readonly { readonly name: string; readonly style: string }[]
  readonly held: boolean
  readonly format: (typeof TOUR_FORMATS)[number]
}

/** Where a finished Tour match leaves those who played it. */
export interface TourResult {
  readonly party: TourParty
  readonly rival: Stop
  readonly won: boolean
  /** What the rival has to say about it. */
  readonly line: string
  /** Why it is no part of their progress, if it is not. */
  readonly uncounted: 'assisted' | 'imported' | 'voided' | 'guest' | null
  /** The first rival that they have yet to beat. Null once the Tour is finished. */
  readonly next: Stop | null
}

/** The rival on whose court a match is played, if it is on the Tour. */
export const hostOf = (seats: readonly { readonly rival?: RivalId }[]) =>
  seats.find(({ rival }) => rival)?.rival
