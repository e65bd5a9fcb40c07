import type { Seat, Side } from '#shared/tennis/types'
import type { Match } from '../match'
import type { Kits } from './kits'

/** Side 0's chance of winning the match after a stroke that leaves the players certain kits. */
export interface Outlook {
  pointTo(side: Side): number
  ballTo(seat: Seat, pace: number): number
}

/** One kind of match, solved. */
export interface Model {
  readonly kits: Kits
  /** What can follow the next stroke of `match`, by the power and damage that it leaves. */
  outlooks(match: Match): (power: readonly number[], damage: readonly number[]) => Outlook
}
