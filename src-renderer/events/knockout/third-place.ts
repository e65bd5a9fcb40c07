import type { EventView } from '#shared/events/event'

export const hasThirdPlace = (view: EventView) =>
  'tournament' in view && view.tournament.sections.some(({ key }) => key === 'third')
