import { shallowRef, watch, type ShallowRef } from 'vue'
import type { Bridge } from '#shared/bridge'
import type { Answer, CallName, Input } from '#shared/contract'
import type { Refusal, Result } from '#shared/result'
import { onChange } from './changes'
import { useNotices } from '../ui/notices'

declare global {
  interface Window {
    readonly diceClub: Bridge
  }
}

type Args<Name extends CallName> =
  undefined extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>]

/** Vue's reactive proxies cannot cross the bridge. */
function plain(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value
  if (Array.isArray(value)) return value.map(plain)
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plain(each)]))
}

/** Makes a call, leaving any refusal for the caller to show. */
export async function attempt<Name extends CallName>(
  name: Name,
  ...[input]: Args<Name>
): Promise<Result<Answer<Name>>> {
  const send = window.diceClub[name] as (input: unknown) => Promise<Result<Answer<Name>>>
  return useNotices().during(send(plain(input)))
}

function tellRefusal({ code, message }: Refusal): void {
  if (code !== 'cancelled') useNotices().warn(message)
}

/** Makes a call, and tells the player if it is refused. */
export async function call<Name extends CallName>(
  name: Name,
  ...args: Args<Name>
): Promise<Result<Answer<Name>>> {
  const result = await attempt(name, ...args)
  if (!result.ok) tellRefusal(result)
  return result
}

/**
 * The answer to a call, undefined until the first comes. It is asked again whenever its input
 * changes, and whenever the club does, unless it is `settled`, as a finished game's review is.
 */
export function useAnswer<Name extends CallName>(
  name: Name,
  input?: () => Input<Name>,
  { settled = false } = {},
) {
  const answer: ShallowRef<Answer<Name> | undefined> = shallowRef()
  let asked = 0
  let shown = 0

  async function ask(quietly: boolean): Promise<void> {
    const turn = ++asked
    const question = JSON.stringify(input?.())
    const result = await attempt(name, ...([input?.()] as unknown as Args<Name>))
    // A club that cannot be opened has a screen of its own to say why.
    if (!quietly && !result.ok && result.code !== 'club-closed') tellRefusal(result)
    if (!result.ok || turn < shown || question !== JSON.stringify(input?.())) return
    shown = turn
    // The same answer again must not disturb a page that has built on it.
    if (JSON.stringify(result.value) !== JSON.stringify(answer.value)) answer.value = result.value
  }

  const reload = () => ask(false)
  watch(() => JSON.stringify(input?.()), reload, { immediate: true })
  // Quietly, because the change may have removed the very thing that was asked about.
  if (!settled) onChange(() => ask(true))
  return { answer, reload }
}
