import { useElementSize, type MaybeComputedElementRef } from '@vueuse/core'
import { computed } from 'vue'

/** In rem, as are the sizes of dice that fit it. */
export interface Room {
  readonly width: number
  readonly height: number
}

export function useRoom(element: MaybeComputedElementRef) {
  const { width, height } = useElementSize(element)
  return computed<Room>(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
    return { width: width.value / rem, height: height.value / rem }
  })
}

const SMALLEST = 1

function largestThat(fits: (die: number) => boolean, most: number): number {
  let die = most
  while (die > SMALLEST && !fits(die)) die -= 0.05
  return die
}

/** These are in dice, and match the styles of `AttackBox` and `AttackField`. */
const BOX = { label: 1.5, cell: 1.08, edge: 0.3, gap: 0.25, height: 1.85 }

export function cellSizeFor(sizes: readonly number[], room: Room): number {
  return largestThat((die) => {
    let rows = 1
    let used = 0
    for (const size of sizes) {
      const width = die * (BOX.label + size * BOX.cell + BOX.edge + BOX.gap)
      if (used + width > room.width) [rows, used] = [rows + 1, 0]
      used += width
    }
    return rows * die * BOX.height <= room.height
  }, 3.8)
}

/** `cell` is in dice and the rest in rem. They match the styles of `DiceTray`. */
const WELL = { labels: 3.2, edges: 0.95, narrowest: 3.9, cell: 1.08 }

/** `slots` is how many each colour's well must hold. Wells stand side by side, `rows` deep. */
export function trayLayoutFor(slots: readonly number[], room: Room) {
  const rowsAt = (die: number) =>
    Math.max(1, Math.floor((room.height - WELL.labels) / (die * WELL.cell)))
  const wellAt = (die: number, count: number) =>
    WELL.edges + Math.max(WELL.narrowest, Math.ceil(count / rowsAt(die)) * die * WELL.cell)
  const fits = (die: number) =>
    slots.reduce((sum, count) => sum + wellAt(die, count), 0) <= room.width
  const die = largestThat(fits, 3.5)
  return { die, rows: rowsAt(die), scrolls: !fits(die) }
}
