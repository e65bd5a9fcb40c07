import { inject, type InjectionKey } from 'vue'
import type { Drag } from './drag'
import type { Hand, Player } from './hand'

export const ROUND: InjectionKey<{ hand: Hand; drag: Drag; play: Player['play'] }> = Symbol()

/** For the pieces on a run's screen. */
export const useRound = () => inject(ROUND)!
