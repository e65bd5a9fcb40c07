import type { EventKind } from '#shared/events/kinds'
import { doubleElimination } from './double-elimination/format'
import type { EventFormat } from './format'
import { gamesNight } from './games-night/format'
import { knockout } from './knockout/format'
import { ladder } from './ladder/format'
import { roundRobin } from './round-robin/format'

export const EVENT_FORMATS: Readonly<Record<EventKind, EventFormat>> = {
  ladder,
  'single-elimination': knockout,
  'double-elimination': doubleElimination,
  'round-robin': roundRobin,
  'games-night': gamesNight,
}
