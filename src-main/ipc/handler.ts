import type { Answer, CallName, Input } from '#shared/contract'
import type { Services } from './services'

/** A handler for each of a part of the contract's calls. One refuses by throwing `Refused`. */
export type Handlers<Calls> = {
  readonly [Name in keyof Calls & CallName]: (
    club: Services,
    input: Input<Name>,
  ) => Answer<Name> | Promise<Answer<Name>>
}
