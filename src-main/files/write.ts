import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs'
import { format, parse } from 'node:path'
import { MOST_FILE_BYTES } from '#shared/files'
import { removeFile, renameFile } from './held'

/** Writes beside the file and then renames, so that a failure never leaves half of one. */
export function writeWhole(path: string, pieces: Iterable<string | Uint8Array>): void {
  const partial = `${path}.partial`
  try {
    // One that was left behind may be a link to some other file.
    removeFile(partial)
    const file = openSync(partial, 'wx')
    try {
      for (const piece of pieces) writeFileSync(file, piece)
      fsyncSync(file)
    } finally {
      closeSync(file)
    }
    renameFile(partial, path)
  } catch (error) {
    removeFile(partial)
    throw error
  }
}

/**
 * Writes records, already JSON, as a list in `path`; or, where they would pass the limit, in
 * numbered files beside it. Returns the files written.
 */
export function writeRecords(
  path: string,
  records: Iterator<string, void>,
  limit = MOST_FILE_BYTES,
): string[] {
  let next = records.next()

  function* oneFile() {
    let bytes = '[\n]\n'.length
    let separator = '\n'
    yield '['
    while (!next.done) {
      bytes += Buffer.byteLength(next.value) + separator.length
      if (bytes > limit && separator !== '\n') break
      yield separator + next.value
      separator = ',\n'
      next = records.next()
    }
    yield '\n]\n'
  }

  const { dir, name, ext } = parse(path)
  const numbered = (number: number) => format({ dir, name: `${name}-${number}`, ext })
  writeWhole(path, oneFile())
  if (next.done) return [path]

  renameFile(path, numbered(1))
  const files = [numbered(1)]
  while (!next.done) {
    files.push(numbered(files.length + 1))
    writeWhole(files.at(-1)!, oneFile())
  }
  return files
}
