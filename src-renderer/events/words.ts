import type { EventInfo } from '#shared/events/event'
import { EVENT_MODE_NAMES } from '#shared/events/words'
import { rulesName } from '#shared/tennis/words'
import { FORMAT_PARTS } from './formats'

/** A format with a page of its own chooses its own mode. */
export function kindLine({ kind, terms }: EventInfo): string {
  const { name, page } = FORMAT_PARTS[kind]
  return page ? name : `${name} · ${EVENT_MODE_NAMES[terms.mode]}`
}

export const againName = ({ kind }: EventInfo) => FORMAT_PARTS[kind].again ?? 'Run it again'

/** All that was chosen at set-up and holds for every match. */
export function termsLine(event: EventInfo, heroName: (id: string) => string): string {
  const { terms } = event
  const parts =
    terms.mode === 'race'
      ? [`Everyone plays ${heroName(terms.hero)}`]
      : [
          rulesName(terms),
          terms.styles && 'Styles',
          terms.dice === 'real' && 'Real dice',
          terms.rated ? 'Rated' : 'Not rated',
        ]
  return [kindLine(event), ...parts].filter(Boolean).join(' · ')
}
