import type { NightView } from './games-night'
import type { LadderView } from './ladder'
import type { TournamentView } from './tournament'

/** Those whose matches are all drawn at the start. */
export const TOURNAMENT_KINDS = ['single-elimination', 'double-elimination', 'round-robin'] as const

export const EVENT_KINDS = ['ladder', ...TOURNAMENT_KINDS, 'games-night'] as const

export type EventKind = (typeof EVENT_KINDS)[number]

/** The part of an event's page that its format supplies. */
export type FormatView =
  | { readonly ladder: LadderView }
  | { readonly tournament: TournamentView }
  | { readonly night: NightView }
