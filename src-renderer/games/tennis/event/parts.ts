import type { TennisTerms } from '#shared/events/event'
import { MODE_NAMES } from '#shared/games'
import type { EventParts } from '../../../play/games'
import { optionsOf } from '../setup/options'
import { eventChoices, type EventChoices } from './choices'
import EventFields from './EventFields.vue'
import FormatFields from './FormatFields.vue'

const length = ({ format, formats }: EventChoices) => ({ format, formats })

export const TENNIS_EVENTS: EventParts<TennisTerms, EventChoices> = {
  modes: (['singles', 'doubles'] as const).map((value) => ({ value, name: MODE_NAMES[value] })),
  seeding: 'By rating',
  choices: eventChoices,
  terms: (choices, mode) => ({
    mode,
    ...length(choices),
    ...optionsOf(choices),
    styles: choices.styles || undefined,
  }),
  length,
  fields: EventFields,
  lengthFields: FormatFields,
}
