import { join, relative } from 'node:path'
import { makeEveryCall } from './every-call'

/** Of a long run of moves, only the first few answers and the last are kept. */
const ANSWERS_KEPT = 8
const MOVES = ['playStroke', 'playRun']

/** Each call draws from entropy of its own, so that one which draws more later shifts no other. */
const DRAWS_A_CALL = 100

const bytesAsText = (_, value) =>
  value instanceof Uint8Array ? { utf8: new TextDecoder().decode(value) } : value

export const textAsBytes = (_, value) =>
  value?.utf8 ? new TextEncoder().encode(value.utf8) : value

/** Makes a recorded call again, at its time and with the same file picked. */
export function repeatCall(club, { name, input, time, picked }, number) {
  const draws = number * DRAWS_A_CALL
  Object.assign(club.world, { time, draws, picked: join(club.folder, picked) })
  return club.attempt(name, input)
}

/** Every call with its input and its answer. A refusal's code is promised, but not its words. */
export async function recordCalls(club) {
  const calls = []
  const made = {}

  async function attempt(name, input?) {
    const { time, picked } = club.world
    const call = { name, input, time, picked: relative(club.folder, picked) }
    const result = await repeatCall(club, call, calls.length)
    made[name] = (made[name] ?? 0) + 1
    const skipped = MOVES.includes(name) && made[name] > ANSWERS_KEPT && !result.value?.over
    const answer = result.ok ? (skipped ? { ok: true } : result) : { ok: false, code: result.code }
    const text = JSON.stringify({ ...call, answer }, bytesAsText)
    calls.push(JSON.parse(text.replaceAll(club.folder, 'FOLDER')))
    return result
  }

  async function call(name, input?) {
    const result = await attempt(name, input)
    if (!result.ok) throw new Error(`${name} was refused: ${result.message}`)
    return structuredClone(result.value)
  }

  await makeEveryCall({ ...club, call, attempt })
  return calls
}
