import type { EventTerms, MatchLength } from '#shared/events/event'
import type { Counts, MatchResult } from '#shared/events/types'
import type { DiceSource, Mode } from '#shared/games'
import type { Result } from '#shared/result'
import type { Level } from '#shared/tennis/coach'

export type TypedScore = Counts & Pick<MatchResult, 'gaveUp'>

/** All that an event knows of one of its matches. Each game makes it from the event's terms. */
export interface EventMatch<Rules> {
  /** Refuses terms that cannot be played. */
  check(): Result<void>
  /** The rules that its game starts with. Each seat brings its player's style, used or not. */
  rules(seats: readonly { readonly style: string }[]): Rules
  readonly dice: DiceSource
  /** When only people play. */
  readonly rated: boolean
  /** The computers that can play it, weakest first. */
  readonly levels: readonly Level[]
  /** The ratings that seed its entrants. With none, their high scores do. */
  readonly ratings: Mode | null
  /** It can end level, and is then played again. */
  readonly canTie: boolean
  readonly minutes: number
  /** "One set", or "Up to 5 rounds". */
  readonly length: string
  /** The event's terms, with matches of another length. */
  withLength(length: MatchLength): Result<EventTerms>
  /** In words, what it shares with all the event's matches. */
  conditions(): string[]
  /** For a match that was played elsewhere. */
  readonly typed: {
    /** What its score looks like, or null where naming the winner is enough. */
    readonly example: string | null
    read(text: string): Result<TypedScore>
    /** The same text, as the other side would tell it. */
    turn(text: string): string
    /** A result's figures, as `read` takes them. */
    write(result: TypedScore): string | undefined
    /** What the records keep in place of a game that was played here. */
    record(): { readonly rules: Rules; readonly hero: string | null }
  }
}
