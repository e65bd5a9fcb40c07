/** Calendar days, as YYYY-MM-DD in this computer's time zone. */

export function dayOf(time: number): string {
  const date = new Date(time)
  const pad = (number: number, width = 2) => String(number).padStart(width, '0')
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`
}

/** The first moment of a day. */
export const startOf = (day: string) => new Date(`${day}T00:00`).getTime()

export function addDays(day: string, days: number): string {
  // In UTC every day has 24 hours.
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10)
}

export const mondayOf = (day: string) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7))
