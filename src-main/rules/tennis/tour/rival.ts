import type { Shirt } from '#shared/looks'
import type { RivalCard, RivalId } from '#shared/tennis/tour'
import type { Computer } from '../computer'

export interface Rival extends Computer, Omit<RivalCard, 'look' | 'style'> {
  readonly shirt: Shirt
  /** A style's id. */
  readonly style: string
  readonly partner: RivalId
  readonly notes: {
    readonly habit: string
    readonly counter: string
  }
  readonly onWinning: readonly string[]
  readonly onLosing: readonly string[]
}
