import type { Answer, CallName, Input } from './contract'
import type { Result } from './result'

/** The bridge's name on `window`. */
export const BRIDGE = 'diceClub'
export const CALL_CHANNEL = 'dice-club:call'
export const PUSH_CHANNEL = 'dice-club:push'

/** What the menu, or the system, can ask of the page. */
export type Command =
  | 'open'
  | 'open-handed'
  | 'export'
  | 'back-up'
  | 'restore'
  | 'about'
  | 'learn-tennis'
  | 'learn-hero-run'

/** A call that stops a slow task. */
export type CancelCall = 'cancelImport'

export interface TaskProgress {
  readonly task: string
  readonly done: number
  readonly cancel?: CancelCall
}

/** What the main process tells the window unasked. */
export type Push =
  | ({ readonly type: 'progress' } & TaskProgress)
  | { readonly type: 'navigate'; readonly to: string }
  | { readonly type: 'command'; readonly command: Command }
  | { readonly type: 'warning'; readonly message: string }
  /** The club has been written to, or the day has turned: answers may differ. */
  | { readonly type: 'changed' }
  /** The club has had to be closed: `clubState` says why. */
  | { readonly type: 'trouble' }

export type Calls = {
  readonly [Name in CallName]: (input: Input<Name>) => Promise<Result<Answer<Name>>>
}

export interface Bridge extends Calls {
  /** Returns a function that stops listening. */
  onPush(listener: (push: Push) => void): () => void
}
