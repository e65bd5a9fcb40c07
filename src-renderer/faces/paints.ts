import { SHIRTS, type Look, type Shirt } from '#shared/looks'
import { SHIRT_COLOURS } from './drawings'

/**
 * The `--seat-N` colours for a game's screen. Each seat has its shirt's colour, or a spare one if
 * an earlier seat wears the same.
 */
export function seatPaints(seats: readonly { look: Look }[]): Record<string, string> {
  const worn = seats.map(({ look }) => look.shirt)
  const spare: Shirt[] = SHIRTS.filter((shirt) => !worn.includes(shirt))
  return Object.fromEntries(
    worn.map((shirt, seat) => [
      `--seat-${seat}`,
      SHIRT_COLOURS[worn.indexOf(shirt) === seat ? shirt : spare.shift()!],
    ]),
  )
}
