import { count } from '#shared/words'

/** Options for a `SelectField`, in which 0 stands for "none". */
export const amounts = (values: number[], unit: string) =>
  values.map((value) => ({ value, name: value === 0 ? 'None' : count(value, unit) }))
