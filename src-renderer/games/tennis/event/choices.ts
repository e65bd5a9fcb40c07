import type { TennisTerms } from '#shared/events/event'
import { FORMATS } from '#shared/tennis/types'
import { FORMAT_NAMES } from '#shared/tennis/words'
import { optionChoices } from '../setup/options'

export const FORMAT_OPTIONS = FORMATS.map((value) => ({ value, name: FORMAT_NAMES[value] }))

export const eventChoices = (terms?: TennisTerms) => ({
  ...optionChoices(terms),
  format: terms?.format ?? 'game',
  formats: { ...terms?.formats },
})

export type EventChoices = ReturnType<typeof eventChoices>
