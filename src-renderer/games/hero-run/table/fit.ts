/** Sizes for dice, in rem, at which everything fits the smallest window. */

const SMALLEST = 1

function largestThat(fits: (die: number) => boolean, most: number): number {
  let die = most
  while (die > SMALLEST && !fits(die)) die -= 0.05
  return die
}

/** These are in dice, and match the styles of `AttackBox` and `AttackField`. */
const BOX = { label: 1.5, cell: 1.08, edge: 0.3, gap: 0.25, height: 1.72 }
const FIELD = { width: 47, height: 14.6 }

export function cellSizeFor(sizes: readonly number[]): number {
  return largestThat((die) => {
    let rows = 1
    let used = 0
    for (const size of sizes) {
      const width = die * (BOX.label + size * BOX.cell + BOX.edge + BOX.gap)
      if (used + width > FIELD.width) [rows, used] = [rows + 1, 0]
      used += width
    }
    return rows * die * BOX.height <= FIELD.height
  }, 3.8)
}

const TRAY = { width: 34, height: 12.6, well: 0.95, narrowest: 3.9, cell: 1.08 }

/** `slots` is how many each colour's well must hold. Wells stand side by side, `rows` deep. */
export function trayLayoutFor(slots: readonly number[]): { die: number; rows: number } {
  const rowsAt = (die: number) => Math.floor(TRAY.height / (die * TRAY.cell))
  const widthAt = (die: number) =>
    slots.reduce(
      (sum, count) =>
        sum +
        TRAY.well +
        Math.max(TRAY.narrowest, Math.ceil(count / rowsAt(die)) * die * TRAY.cell),
      0,
    )
  const die = largestThat((size) => widthAt(size) <= TRAY.width, 3.2)
  return { die, rows: rowsAt(die) }
}
