import type { EventKind } from '#shared/events/kinds'
import { doubleElimination } from './double-elimination/parts'
import type { FormatParts } from './format-parts'
import { gamesNight } from './games-night/parts'
import { knockout } from './knockout/parts'
import { ladder } from './ladder/parts'
import { roundRobin } from './round-robin/parts'

export const FORMAT_PARTS: Readonly<Record<EventKind, FormatParts>> = {
  ladder,
  'single-elimination': knockout,
  'double-elimination': doubleElimination,
  'round-robin': roundRobin,
  'games-night': gamesNight,
}
