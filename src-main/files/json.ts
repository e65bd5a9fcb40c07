import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { visit } from 'jsonc-parser'
import { MOST_FILE_BYTES, TOO_LARGE } from '#shared/files'
import { badFile } from './bad-file'

/** A file's JSON, in UTF-8 or UTF-16. */
export function readJson(bytes: Uint8Array): unknown {
  if (bytes.length > MOST_FILE_BYTES) throw badFile(TOO_LARGE)
  // JSON has a zero in every mark of punctuation in UTF-16, and none at all in UTF-8.
  const wide = bytes.subarray(0, 4).includes(0)
  const text = iconv.decode(bytes, wide ? 'utf16' : 'utf8')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    throw badFile(faultIn(text.trimEnd()))
  }
  if (wide || isUtf8(bytes)) return json
  const [word] = text.match(/[^"]{0,20}\ufffd[^"]{0,20}/)!
  throw badFile(`the text is not UTF-8 or UTF-16 ("${word}"), so save it again as UTF-8`)
}

/** `JSON.parse` is far quicker than this parser, but does not always say where it stopped. */
function faultIn(text: string): string {
  if (text === '') return 'the file is empty'
  let fault = 'the file is not JSON'
  const onError = (_: unknown, offset: number, length: number, line: number, column: number) => {
    const open = /^\s*[[{]/.test(text) && (length === 0 || !/[\]}]/.test(text.at(-1)!))
    const place = `line ${line + 1}, column ${column + 1}`
    fault =
      open && offset + length >= text.length
        ? `the file is cut short at ${place}`
        : `${fault}: it goes wrong at ${place}`
    throw new Error('Only the first fault is wanted')
  }
  try {
    visit(text, { onError }, { disallowComments: true })
  } catch {
    // Stopped at the fault, or nested too deeply to get that far.
  }
  return fault
}
