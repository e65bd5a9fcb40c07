/** Gives a whole number from 0 up to, but not including, its limit. */
export type Noise = (limit: number) => number

/** A play that a search changes in place. */
export interface Draft<Saved> {
  worth(): number
  /** Makes a small change at random, which is then either kept or undone. */
  change(below: Noise): void
  keep?(): void
  undo(): void
  save(): Saved
}

export interface Cooling {
  /** How many changes a pass tries. */
  readonly steps: number
  readonly passes: number
  /** How much worse a change may be and still be kept, at a step, with luck from 0 to 1. */
  leeway(step: number, luck: number): number
}

/** Simulated annealing. It gives the best that the draft has been. */
export function anneal<Saved>(draft: Draft<Saved>, cooling: Cooling): Saved {
  const below = noise()
  let worth = draft.worth()
  let best = { worth, saved: draft.save() }
  for (let pass = 0; pass < cooling.passes; pass++) {
    for (let step = 0; step < cooling.steps; step++) {
      draft.change(below)
      const next = draft.worth()
      if (next < worth - cooling.leeway(step, below(1024) / 1024)) {
        draft.undo()
        continue
      }
      draft.keep?.()
      worth = next
      if (worth > best.worth) best = { worth, saved: draft.save() }
    }
  }
  return best.saved
}

/** A fixed sequence, so that one position always gets the same plan. */
function noise(): Noise {
  let state = 0x2545f491
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0
    return ((state >>> 16) * limit) >>> 16
  }
}
