import { inject, type InjectionKey } from 'vue'
import type { Drag } from './drag'
import type { Hand } from './hand'

export const TABLE: InjectionKey<{ hand: Hand; drag: Drag }> = Symbol()

/** For the pieces on a run's screen. */
export const useTable = () => inject(TABLE)!
