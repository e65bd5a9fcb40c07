import { shallowRef } from 'vue'

export interface Pad {
  readonly index: number
  /** Its make and model, which two pads may share. */
  readonly id: string
}

/** The pad that gave the last input. Null once a key, the mouse or a finger has given one since. */
export const padInUse = shallowRef<Pad | null>(null)
