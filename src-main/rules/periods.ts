import { PERIODS, type Period } from '#shared/club'
import { addDays, mondayOf } from '#shared/days'

/** The name of the period of this length that holds `day`. */
export function periodOf(period: Period, day: string): string {
  if (period === 'today') return `day ${day}`
  return period === 'all' ? 'all' : period === 'month' ? day.slice(0, 7) : mondayOf(day)
}

export const periodsOf = (day: string) => PERIODS.map((period) => periodOf(period, day))

/** The first and last days of the period that holds `day`, for comparing as text. */
export function daysIn(period: Period, day: string): [string, string] {
  if (period === 'all') return ['1970-01-01', '9999-12-31']
  if (period === 'today') return [day, day]
  if (period === 'month') return [`${day.slice(0, 7)}-01`, `${day.slice(0, 7)}-31`]
  return [mondayOf(day), addDays(mondayOf(day), 6)]
}
