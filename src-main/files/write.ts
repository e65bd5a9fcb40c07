import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs'
import { format, parse } from 'node:path'
import { MOST_FILE_BYTES } from '#shared/files'
import { removeFile, renameFile } from './locked'

// A file is written as a draft beside its place, and then renamed, so a failure never leaves half of one.

const draftOf = (path: string) => `${path}.partial`

export const dropDrafts = (paths: readonly string[]) => paths.map(draftOf).forEach(removeFile)

export function writeDraft(path: string, pieces: Iterable<string | Uint8Array>): void {
  // One that was left behind may be a link to some other file.
  dropDrafts([path])
  try {
    const file = openSync(draftOf(path), 'wx')
    try {
      for (const piece of pieces) writeFileSync(file, piece)
      fsyncSync(file)
    } finally {
      closeSync(file)
    }
  } catch (error) {
    dropDrafts([path])
    throw error
  }
}

export function placeDrafts(paths: readonly string[]): void {
  try {
    for (const path of paths) renameFile(draftOf(path), path)
  } catch (error) {
    dropDrafts(paths)
    throw error
  }
}

export function writeWhole(path: string, pieces: Iterable<string | Uint8Array>): void {
  writeDraft(path, pieces)
  placeDrafts([path])
}

/**
 * Drafts records, already JSON, as a list for `path`; or, where they would pass the limit, for
 * numbered files beside it. Returns the paths that have drafts.
 */
export function draftRecords(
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
  writeDraft(path, oneFile())
  if (next.done) return [path]

  const files = [numbered(1)]
  try {
    renameFile(draftOf(path), draftOf(numbered(1)))
    while (!next.done) {
      files.push(numbered(files.length + 1))
      writeDraft(files.at(-1)!, oneFile())
    }
    return files
  } catch (error) {
    dropDrafts([path, ...files])
    throw error
  }
}
