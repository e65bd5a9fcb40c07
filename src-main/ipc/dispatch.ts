import { contract, type CallName } from '#shared/contract'
import { Refused, ok, refuse, type Result } from '#shared/result'
import { UNUSABLE, inPlainWords } from './bad-input'
import type { Services } from './services'
import { handlers } from './handlers'

export type Dispatch = (name: unknown, input: unknown) => Promise<Result<unknown>>

const isCall = (name: unknown): name is CallName =>
  typeof name === 'string' && Object.hasOwn(contract, name)

function readInput(name: CallName, input: unknown): Result<unknown> {
  const bad = (message: string, detail: string) => ({ ...refuse('malformed', message), detail })
  try {
    const parsed = contract[name].input.safeParse(input)
    if (parsed.success) return ok(parsed.data)
    const issue = parsed.error.issues[0]!
    return bad(inPlainWords(issue), `${[name, ...issue.path].join('.')}: ${issue.message}`)
  } catch (error) {
    // A read-only schema throws on what cannot be frozen, such as a typed array.
    return bad(UNUSABLE, `${name}: ${(error as Error).message}`)
  }
}

/** Answers the window's calls. It never throws: every failure comes back as a refusal. */
export function dispatcher(club: Services, onFault: (error: unknown) => void): Dispatch {
  // A write may wait on a worker part-way through, and must find the store as it left it.
  let lastWrite: Promise<unknown> = Promise.resolve()

  async function answer(name: CallName, input: unknown): Promise<Result<unknown>> {
    try {
      await club.clubFile.ready
      return ok(await handlers[name](club, input as never))
    } catch (error) {
      if (error instanceof Refused) return refuse(error.code, error.message)
      onFault(error)
      const known = await club.clubFile.explain(error)
      if (known) return refuse(known.code, known.message)
      return refuse(
        'internal',
        `Something went wrong (${(error as Error).message}). The log file has the details`,
      )
    }
  }

  return async (name, input) => {
    if (!isCall(name)) return refuse('malformed', 'There is no such call')
    const parsed = readInput(name, input)
    if (!parsed.ok) return parsed
    if (!contract[name].writes) return answer(name, parsed.value)
    const turn = lastWrite.then(() => answer(name, parsed.value))
    lastWrite = turn
    return turn
  }
}
