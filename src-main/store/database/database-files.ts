import { closeSync, existsSync, fsyncSync, openSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { removeFile, renameFile } from '../../files/locked'

/** The endings of the files that SQLite keeps beside a database. */
const JOURNALS = ['-wal', '-shm', '-journal']

/** 0 for a file that cannot be reached: this is asked while a fault is being explained. */
export function sizeOf(file: string): number {
  try {
    return statSync(file).size
  } catch {
    return 0
  }
}

/** Whether there are commits that have not yet reached the database's own file. */
export const hasLog = (file: string) =>
  Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size)

export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }))
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev
}

export function removeJournals(file: string): void {
  for (const ending of JOURNALS) removeFile(file + ending)
}

export function removeWithJournals(file: string): void {
  removeFile(file)
  removeJournals(file)
}

/** Moves whichever of a database's files are there. */
export function moveWithJournals(from: string, to: string): void {
  for (const ending of ['', ...JOURNALS]) {
    if (existsSync(from + ending)) renameFile(from + ending, to + ending, from + ending)
  }
}

function flush(path: string, mode: 'r' | 'r+'): void {
  const descriptor = openSync(path, mode)
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Renames a file so that, even after a power cut, `to` is the old one or the new. */
export function putInPlace(from: string, to: string): void {
  flush(from, 'r+')
  renameFile(from, to)
  try {
    flush(dirname(to), 'r')
  } catch {
    // Windows and some network drives cannot flush a folder.
  }
}

/** Has `make` build a database beside `file`, and gives it that name only if all went well. */
export function makeWhole(file: string, make: (partial: string) => void): void {
  const partial = `${file}.partial`
  removeWithJournals(partial)
  try {
    make(partial)
    putInPlace(partial, file)
  } finally {
    removeWithJournals(partial)
  }
}
