export const FIRST_RATING = 1500

/** The most that one match can move a rating. */
const K = 32

/**
 * Every seat's rating after a match. A side is as strong as the mean of its players, and partners
 * gain or lose alike, so the club's total never changes.
 */
export function rate(before: readonly number[], winner: 0 | 1): number[] {
  const lead =
    before.reduce((sum, rating, seat) => sum + (seat % 2 === winner ? rating : -rating), 0) /
    (before.length / 2)
  const gain = K / (1 + 10 ** (lead / 400))
  return before.map((rating, seat) => rating + (seat % 2 === winner ? gain : -gain))
}
