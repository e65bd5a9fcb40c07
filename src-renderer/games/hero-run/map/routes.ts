import type { MapView, PlaceView } from '#shared/hero-run/types'

/** Something drawn on a map, at `x` and `y` percent of it. The start and the boss have no `place`. */
export interface Spot {
  readonly x: number
  readonly y: number
  readonly place: PlaceView | null
}

export interface Link {
  readonly from: Spot
  readonly to: Spot
  /** As the place that it leads to, unless the hero cannot be at the one that it leaves. */
  readonly state: PlaceView['state']
}

const START: Spot = { x: 8, y: 62, place: null }
const BOSS: Spot = { x: 92, y: 52, place: null }
const FIRST_STEP = 25
const LAST_STEP = 76

/** Where a map's places are drawn, and the trails between them. */
export function chartOf({ steps }: MapView) {
  const columns = steps.map((places, step) =>
    places.map((place, row): Spot => ({
      x: FIRST_STEP + ((LAST_STEP - FIRST_STEP) * step) / (steps.length - 1),
      y: 47 + (row - (places.length - 1) / 2) * Math.min(40, 97 / places.length),
      place,
    })),
  )
  const onFrom = ({ place }: Spot, step: number) =>
    step === steps.length - 1 ? [BOSS] : place!.next.map((row) => columns[step + 1]![row]!)
  const links = [
    ...columns[0]!.map((to) => linkOf(START, to)),
    ...columns.flatMap((column, step) =>
      column.flatMap((from) => onFrom(from, step).map((to) => linkOf(from, to))),
    ),
  ]
  const here = columns.flat().findLast(({ place }) => place!.state === 'visited') ?? START
  return { start: START, boss: BOSS, columns, links, here }
}

function linkOf(from: Spot, to: Spot): Link {
  const leaves = from.place?.state ?? 'visited'
  const reaches = to.place?.state ?? 'ahead'
  return { from, to, state: leaves === 'closed' ? leaves : reaches }
}

/** The trails of every route that can still be walked through a spot. */
export function routesThrough(spot: Spot, links: readonly Link[]): Set<Link> {
  const left = links.filter(({ state }) => state === 'open' || state === 'ahead')
  const onward = (at: Spot): Link[] =>
    left.filter(({ from }) => from === at).flatMap((link) => [link, ...onward(link.to)])
  const back = (at: Spot): Link[] =>
    left.filter(({ to }) => to === at).flatMap((link) => [link, ...back(link.from)])
  return new Set([...back(spot), ...onward(spot)])
}
