import { FORMATS } from '#shared/tennis/types'
import { FORMAT_NAMES } from '#shared/tennis/words'
import { count } from '#shared/words'

/** Options for a `SelectField`, in which 0 stands for "none". */
export const amounts = (values: number[], unit: string) =>
  values.map((value) => ({ value, name: value === 0 ? 'None' : count(value, unit) }))

export const ROUND_CAPS = amounts([0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20], 'round')
export const FORMAT_OPTIONS = FORMATS.map((value) => ({ value, name: FORMAT_NAMES[value] }))
