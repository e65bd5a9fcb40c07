/** Every reason for which a move, a call or a file can be refused. Programs may rely on these. */
export type RefusalCode =
  // Any call
  | 'malformed'
  | 'forbidden'
  | 'not-found'
  | 'cancelled'
  | 'internal'
  | 'club-closed'
  | 'disk-full'
  | 'read-only'
  | 'disk-fault'
  // Any game
  | 'stale'
  | 'game-over'
  | 'illegal-move'
  | 'nothing-to-undo'
  | 'wrong-dice'
  | 'not-allowed'
  // Tennis
  | 'must-serve'
  | 'must-return'
  | 'bad-aim'
  | 'basic-rules'
  | 'calm-on-serve'
  | 'no-power'
  // Hero Run
  | 'wrong-colour'
  | 'rectangle-full'
  | 'die-unavailable'
  | 'not-on-offer'
  | 'round-over'
  // Players
  | 'bad-name'
  | 'name-taken'
  | 'same-player'
  // Files
  | 'bad-file'
  | 'not-printed'
  // Events
  | 'bad-entrants'
  | 'not-entered'
  | 'already-entered'
  | 'entrant-away'
  | 'not-away'
  | 'entrant-busy'
  | 'out-of-reach'
  | 'rematch-wait'
  | 'challenge-started'
  | 'match-not-ready'
  | 'match-decided'
  | 'nothing-to-play'
  | 'cannot-restore'
  | 'needs-confirmation'
  | 'event-over'
  | 'bad-score'

export interface Refusal {
  readonly ok: false
  readonly code: RefusalCode
  /** One plain sentence for the player, naming the cause. */
  readonly message: string
  /** For a programmer, and never shown: what a schema found wrong with a call's input. */
  readonly detail?: string
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal

export const ok = <T>(value: T): Result<T> => ({ ok: true, value })

export const refuse = (code: RefusalCode, message: string): Refusal => ({
  ok: false,
  code,
  message,
})

/** A refusal on its way out of a call. Thrown, it rolls back any transaction that it leaves. */
export class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message)
  }
}

/** The value of a result, or its refusal thrown. */
export function must<T>(result: Result<T>): T {
  if (result.ok) return result.value
  throw new Refused(result.code, result.message)
}
