import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { visit } from 'jsonc-parser'
import { MOST_FILE_BYTES, TOO_LARGE } from '#shared/files'
import { badFile } from './bad-file'
import { cutsIn } from './list-items'

export interface Items {
  readonly length: number
  at(index: number): unknown
}

/** The items of a file's list, or the one thing that it holds. */
export function itemsIn(bytes: Uint8Array): Items {
  if (bytes.length > MOST_FILE_BYTES) throw badFile(TOO_LARGE)
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const cuts = isUtf8(buffer) ? cutsIn(buffer) : null
  if (!cuts || cuts.length === 2) return [readJson(bytes)].flat()
  // A long list takes several times its file's size once it is read, so it is read an item at a time.
  return {
    length: cuts.length - 1,
    at(index) {
      try {
        return JSON.parse(buffer.toString('utf8', cuts[index]! + 1, cuts[index + 1]))
      } catch (error) {
        // Reading the whole says what is wrong, and on which line.
        readJson(bytes)
        throw error
      }
    },
  }
}

/** A file's JSON, in UTF-8 or UTF-16. */
function readJson(bytes: Uint8Array): unknown {
  // JSON has a zero in every mark of punctuation in UTF-16, and none at all in UTF-8.
  const wide = bytes.subarray(0, 4).includes(0)
  const text = iconv.decode(bytes, wide ? 'utf16' : 'utf8').trimEnd()
  if (text === '') throw badFile('the file is empty')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    const { message } = error as Error
    const atEnd =
      message.startsWith('Unexpected end') || message.includes(`position ${text.length}`)
    throw badFile(atEnd ? cutShort(text) : firstFault(text))
  }
  if (wide || isUtf8(bytes)) return json
  const [word] = text.match(/[^"]{0,20}\ufffd[^"]{0,20}/)!
  throw badFile(`the text is not UTF-8 or UTF-16 ("${word}"), so save it again as UTF-8`)
}

function cutShort(text: string): string {
  const lines = text.split('\n')
  return `the file is cut short at line ${lines.length}, column ${lines.at(-1)!.length + 1}`
}

/** `JSON.parse` is far quicker than this parser, but does not always say where it stopped. */
function firstFault(text: string): string {
  let fault = 'the file is not JSON'
  const onError = (_: unknown, at: number, _length: number, line: number, column: number) => {
    const what = /^\/[/*]/.test(text.slice(at))
      ? 'it has a comment'
      : /[\]}]/.test(text.charAt(at)) && text.slice(0, at).trimEnd().endsWith(',')
        ? 'it has a comma too many before the bracket'
        : 'it goes wrong'
    fault += `: ${what} at line ${line + 1}, column ${column + 1}`
    throw new Error('Only the first fault is wanted')
  }
  try {
    visit(text, { onError }, { disallowComments: true })
  } catch {
    // Stopped at the fault, or nested too deeply to get that far.
  }
  return fault
}
