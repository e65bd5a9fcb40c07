/** What the ranks change. */
export interface Hardships {
  /** Added to every target, by act. */
  readonly targets: readonly number[]
  /** Cells added to every attack. */
  readonly cells: number
  /** Added to each of a boss's targets. */
  readonly bossTarget: number
  /** What beating a boss heals. */
  readonly rest: number
}

const GENTLEST: Hardships = { targets: [0, 0, 0], cells: 0, bossTarget: 0, rest: 15 }

/** Each adds its rule to those of the ranks before it. */
export const RANKS: readonly { name: string; text: string; change: Partial<Hardships> }[] = [
  {
    name: 'Wanderer',
    text: `The road as it is. A rest between acts heals ${GENTLEST.rest}.`,
    change: {},
  },
  { name: 'Pathfinder', text: 'Every attack has one more cell to fill.', change: { cells: 1 } },
  {
    name: 'Veteran',
    text: 'After the first act, every target is 2 higher.',
    change: { targets: [0, 2, 2] },
  },
  { name: 'Paladin', text: "A boss's targets are 2 higher.", change: { bossTarget: 2 } },
  { name: 'Legend', text: 'There is no rest between acts.', change: { rest: 0 } },
]

export const hardshipsAt = (rank = 1): Hardships =>
  RANKS.slice(0, rank).reduce((all, { change }) => ({ ...all, ...change }), GENTLEST)
