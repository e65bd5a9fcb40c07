/** What the ranks change. */
export interface Hardships {
  /** Added to every target. */
  readonly target: number
  /** Cells added to every attack. */
  readonly cells: number
  /** Added to each of a boss's targets. */
  readonly bossTarget: number
  /** What beating a boss heals. */
  readonly rest: number
}

const GENTLEST: Hardships = { target: 0, cells: 0, bossTarget: 0, rest: 15 }

/** Each adds its rule to those of the ranks before it. */
export const RANKS: readonly { name: string; text: string; change: Partial<Hardships> }[] = [
  {
    name: 'Wanderer',
    text: `The road as it is. Beating a boss heals ${GENTLEST.rest}.`,
    change: {},
  },
  { name: 'Pathfinder', text: 'Every attack has one more cell to fill.', change: { cells: 1 } },
  { name: 'Veteran', text: 'Every target is 1 higher.', change: { target: 1 } },
  { name: 'Paladin', text: "A boss's targets are higher by 1 again.", change: { bossTarget: 1 } },
  { name: 'Legend', text: 'Beating a boss heals nothing.', change: { rest: 0 } },
]

export const hardshipsAt = (rank = 1): Hardships =>
  RANKS.slice(0, rank).reduce((all, { change }) => ({ ...all, ...change }), GENTLEST)
