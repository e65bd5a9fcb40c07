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
const NEVER_CUT = 12
const TELLING = 5

/** Cuts a name to `most` characters, keeping what tells it from the others that it is shown with. */
export function briefAmong(names: readonly string[]) {
  const others = [...new Set(names)].filter(({ length }) => length > NEVER_CUT)

  function cut(name: string, most: number): string {
    const all = name.length > most ? characters(name) : []
    if (all.length <= most) return name
    const part = (from: number, to: number) => all.slice(from, to).join('').trim()
    const head = part(0, most - 1)
    const alike = others.filter((other) => other !== name && other.startsWith(head)).map(characters)
    if (alike.length === 0) return `${head}…`

    const partings = alike.map((other) => [...all, ''].findIndex((each, at) => each !== other[at]))
    const parting = Math.max(...partings)
    const from = Math.min(all[parting] === ' ' ? parting + 1 : parting, all.length - TELLING)
    const to = from + TELLING
    return `${part(0, most - TELLING - 2)}…${part(from, to)}${to < all.length ? '…' : ''}`
  }

  return (name: string, wanted = BRIEF): string => {
    const most = Math.max(wanted, NEVER_CUT)
    const short = cut(name, most)
    const isTwin = (other: string) => other !== name && cut(other, most) === short
    return short !== name && others.some(isTwin) ? name : short
  }
}

/** Names for a running line of text, where the whole of a long one would not fit. */
export function briefs(names: readonly string[]): string[] {
  const brief = briefAmong(names)
  return names.map((name) => brief(name))
}

/** The same for a name that stands alone. */
export const brief = (name: string) => briefAmong([])(name)
