import type { GameInfo } from '#shared/games'

/** What a trophy may know of a game besides its log. */
export type Occasion = Pick<GameInfo, 'seats' | 'daily'>

/** A rule over finished games. `Reading` is one seat's part in one of them. */
export type TrophyRule<Reading> = {
  /** It is stored, so a released one is never renamed. A rule that changes takes a new id. */
  readonly id: string
  readonly name: string
  readonly text: string
  readonly goal: number
  /** A consolation or a matter of luck, which nobody is told to try for. */
  readonly unsought?: true
  told(figure: number): string
} & (
  | {
      /** One game earns it by reaching the goal. Null in a kind of game that never could. */
      figure(reading: Reading): number | null
    }
  | {
      /** It is earned by as many different parts as the goal, from any games. Null as above. */
      parts(reading: Reading): readonly string[] | null
    }
)
