import { visit } from 'jsonc-parser'
import { MOST_FILE_BYTES, TOO_LARGE } from '#shared/files'
import { Refused } from '#shared/result'

export const badFile = (message: string) => new Refused('bad-file', message)

/** A file's JSON, in whichever encoding an editor saved it. */
export function readJson(bytes: Uint8Array): unknown {
  if (bytes.length > MOST_FILE_BYTES) throw badFile(TOO_LARGE)
  const text = decode(bytes)
  if (text.trim() === '') throw badFile('the file is empty')
  try {
    return JSON.parse(text)
  } catch (error) {
    throw badFile(explain(text, (error as Error).message))
  }
}

function decode(bytes: Uint8Array): string {
  // JSON opens with an ASCII character, so a zero beside it gives away UTF-16 even with no mark.
  const [first, second] = bytes
  const encoding =
    (first === 0xff && second === 0xfe) || (first && second === 0)
      ? 'utf-16le'
      : (first === 0xfe && second === 0xff) || (first === 0 && second)
        ? 'utf-16be'
        : 'utf-8'
  try {
    // As a stream, so that a file cut in the middle of a character is reported as cut short.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true })
  } catch {
    const text = new TextDecoder(encoding).decode(bytes)
    if (!/^\s*[[{]/.test(text)) throw badFile('the file is not JSON')
    throw badFile(
      `${placeOf(text, text.indexOf('\ufffd'))}: the text is not UTF-8 or UTF-16, so save it again as UTF-8`,
    )
  }
}

function explain(text: string, complaint: string): string {
  const end = text.trimEnd().length
  const position = Number(complaint.match(/at position (\d+)/)?.[1] ?? NaN)
  if (complaint.startsWith('Unexpected end') || position >= end) {
    return `the file is cut short at ${placeOf(text, end)}`
  }
  return `the file is not JSON: it goes wrong at ${placeOf(text, Number.isNaN(position) ? firstFault(text) : position)}`
}

/** `JSON.parse` gives no position for an unexpected token. */
function firstFault(text: string): number {
  let fault = 0
  const stopAt = (_: unknown, offset: number) => {
    fault = offset
    throw new Error('Only the first fault is wanted')
  }
  try {
    visit(text, { onError: stopAt }, { disallowComments: true })
  } catch {
    // Stopped at the fault, or nested too deeply to get that far.
  }
  return fault
}

function placeOf(text: string, offset: number): string {
  let line = 1
  let start = 0
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) {
    line++
    start = at + 1
  }
  return `line ${line}, column ${offset - start + 1}`
}
