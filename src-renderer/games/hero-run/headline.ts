import type { GameInfo, SeatInfo } from '#shared/games'
import { list } from '#shared/words'

const named = (seats: readonly SeatInfo[]) => list(seats.map(({ name }) => name))

/** "Ann beat Bo and Cy". Nobody beats a runner who gave up, and who may have had the higher score. */
export function runHeadline({ seats, over }: GameInfo): string {
  if (seats.length === 1 || !over) return seats.map(({ name }) => name).join(' v ')
  const byPlace = seats.toSorted((a, b) => a.place! - b.place!)
  const quitters = byPlace.filter(({ gaveUp }) => gaveUp)
  const winners = byPlace.filter(({ gaveUp, place }) => !gaveUp && place === 1)
  const beaten = byPlace.filter(({ gaveUp, place }) => !gaveUp && place !== 1)

  const finish = beaten.length > 0 ? `beat ${named(beaten)}` : winners.length > 1 ? 'tied' : 'won'
  return [
    winners.length > 0 && `${named(winners)} ${finish}`,
    quitters.length > 0 && `${named(quitters)} gave up`,
  ]
    .filter(Boolean)
    .join('; ')
}
