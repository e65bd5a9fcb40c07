import type { EventInfo, EventView } from '#shared/events/event'
import { FORMAT_PARTS } from './formats'
import { eventModes } from './games'

/** A format with a page of its own chooses its own mode. */
export function kindLine({ kind, terms }: EventInfo): string {
  const { name, page } = FORMAT_PARTS[kind]
  const mode = eventModes().find(({ value }) => value === terms.mode)!
  return page ? name : `${name} · ${mode.name}`
}

export const againName = ({ kind }: EventInfo) => FORMAT_PARTS[kind].again ?? 'Run it again'

/** All that was chosen at set-up and holds for every match. */
export const termsLine = (view: EventView) => [kindLine(view), ...view.conditions].join(' · ')
