import type { Period } from '#shared/club'

export const PERIOD_NAMES: Readonly<Record<Period, string>> = {
  all: 'All time',
  month: 'This month',
  week: 'This week',
  today: 'Today',
}

export const periodFilter = (period: Period) =>
  period !== 'all' && PERIOD_NAMES[period].toLowerCase()
