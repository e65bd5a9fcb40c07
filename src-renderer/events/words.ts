import type { EventInfo, EventKind } from '#shared/events/event'
import { EVENT_MODE_NAMES, KIND_NAMES } from '#shared/events/words'
import { rulesName } from '#shared/tennis/words'
import type { IconName } from '../ui/icons'

export const KIND_ICONS: Record<EventKind, IconName> = {
  ladder: 'ladder',
  'single-elimination': 'bracket',
  'double-elimination': 'bracket',
  'round-robin': 'table',
}

export const KIND_NOTES: Record<EventKind, string> = {
  ladder: 'Climb it over a season',
  'single-elimination': 'Lose once and you are out',
  'double-elimination': 'Everyone has two lives',
  'round-robin': 'Everyone plays everyone',
}

export const kindLine = ({ kind, terms }: EventInfo) =>
  `${KIND_NAMES[kind]} · ${EVENT_MODE_NAMES[terms.mode]}`

/** All that was chosen at set-up and holds for every match. */
export function termsLine(event: EventInfo, heroName: (id: string) => string): string {
  const { terms } = event
  const parts =
    terms.mode === 'race'
      ? [`Everyone plays ${heroName(terms.hero)}`]
      : [
          rulesName(terms),
          terms.dice === 'real' && 'Real dice',
          terms.rated ? 'Rated' : 'Not rated',
        ]
  return [kindLine(event), ...parts].filter(Boolean).join(' · ')
}
