import type { Direction } from './buttons'

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>
type Span = readonly [from: number, to: number]

/** A box as seen by someone facing that way, so that ahead is always the greater number. */
function facing({ left, right, top, bottom }: Box, way: Direction): { along: Span; across: Span } {
  if (way === 'Right') return { along: [left, right], across: [top, bottom] }
  if (way === 'Left') return { along: [-right, -left], across: [top, bottom] }
  return { along: way === 'Down' ? [top, bottom] : [-bottom, -top], across: [left, right] }
}

const middle = ([from, to]: Span) => (from + to) / 2
const gap = (a: Span, b: Span) => Math.max(0, a[0] - b[1], b[0] - a[1])
const holds = (outer: Span, inner: Span) => outer[0] <= inner[0] && inner[1] <= outer[1]

/** Which of the boxes a step that way leads to, or -1. */
export function nearest(from: Box, way: Direction, boxes: readonly Box[]): number {
  const start = facing(from, way)
  const ahead = boxes.flatMap((box, index) => {
    const { along, across } = facing(box, way)
    // A die lies within its rectangle, and has to be reached from it.
    const within = holds(start.along, along) && holds(start.across, across)
    const isAhead = within
      ? middle(along) > middle(start.along)
      : middle(along) > start.along[1] && along[0] > start.along[0]
    if (!isAhead) return []
    const aside = gap(start.across, across)
    const offCentre = Math.abs(middle(across) - middle(start.across))
    return { index, aside, distance: gap(start.along, along) + 2 * aside + offCentre / 10 }
  })
  // Left and right keep to a row for as long as it lasts. Up and down must not jump over one.
  const inRow = way === 'Left' || way === 'Right' ? ahead.filter(({ aside }) => aside === 0) : []
  return (inRow.length > 0 ? inRow : ahead).sort((a, b) => a.distance - b.distance)[0]?.index ?? -1
}
