import { dayOf, startOf } from '#shared/days'

export const number = (value: number) => value.toLocaleString()

export const percent = (share: number, digits = 0) => `${(100 * share).toFixed(digits)}%`

export const signed = (value: number, digits = 0) => {
  const size = Math.abs(value).toFixed(digits)
  return Number(size) === 0 ? size : `${value > 0 ? '+' : '−'}${size}`
}

export const moment = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export const timeOfDay = (time: number) =>
  new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' })

/** As a spreadsheet reads it. */
export const sortableMoment = (time: number) =>
  `${dayOf(time)} ${new Date(time).toTimeString().slice(0, 5)}`

export const date = (day: string | number) =>
  new Date(typeof day === 'string' ? startOf(day) : day).toLocaleDateString(undefined, {
    dateStyle: 'medium',
  })

export function duration(minutes: number): string {
  const rounded = minutes > 10 ? 5 * Math.round(minutes / 5) : Math.ceil(minutes)
  if (rounded < 60) return `${rounded} min`
  return `${Math.floor(rounded / 60)} h${rounded % 60 ? ` ${rounded % 60} min` : ''}`
}

const characters = (text: string) =>
  [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment)

const BRIEF = 16

/** A name for a running line of text, where the whole of a long one would not fit. */
export function brief(name: string): string {
  const all = name.length > BRIEF ? characters(name) : []
  return all.length > BRIEF
    ? `${all
        .slice(0, BRIEF - 1)
        .join('')
        .trimEnd()}…`
    : name
}
