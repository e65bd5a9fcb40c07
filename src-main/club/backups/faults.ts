import { closeSync, openSync, rmSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { Refused, type RefusalCode } from '#shared/result'

const codeOf = (error: unknown) => String((error as { code?: unknown } | null)?.code)

export const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))

type Cause = readonly [codes: RegExp, refusal: RefusalCode, words: (place: string) => string]

const CAUSES: readonly Cause[] = [
  [
    /^(ENOSPC|EDQUOT|SQLITE_FULL)/,
    'disk-full',
    (place) => `the disk that holds ${place} is full: free some space`,
  ],
  [
    /^EFBIG/,
    'disk-full',
    (place) => `the system lets no file in ${place} grow any larger: lift its limit`,
  ],
  [
    /^(EROFS|EACCES|EPERM|SQLITE_READONLY|SQLITE_PERM)/,
    'read-only',
    (place) => `${place} or a file in it is read-only: allow writing there`,
  ],
  [
    /^(ENOENT|ENOTDIR)/,
    'disk-fault',
    (place) => `${place} cannot be found: reconnect its drive or choose another folder`,
  ],
  [
    /^(EBUSY|SQLITE_BUSY)/,
    'disk-fault',
    (place) => `another program is using a file in ${place}: close it`,
  ],
  [
    /^(EIO|EISDIR|EEXIST|SQLITE_IOERR|SQLITE_CANTOPEN)/,
    'disk-fault',
    (place) => `a file in ${place} cannot be read or written: check the disk`,
  ],
]

/** What the system says to writing in a folder, `offset` bytes into a file. Nothing if it can. */
export function probe(folder: string, offset = 0): unknown {
  const file = join(folder, `.probe-${process.pid}`)
  try {
    const descriptor = openSync(file, 'w')
    try {
      for (const at of [0, offset]) writeSync(descriptor, Buffer.alloc(4096), 0, 4096, at)
    } finally {
      closeSync(descriptor)
      rmSync(file)
    }
    return undefined
  } catch (error) {
    return error
  }
}

/**
 * A failure of the disk as a refusal that begins with `outcome`; nothing for any other error.
 * `size` is that of the file that was being added to.
 */
export function diskFault(
  error: unknown,
  outcome: string,
  folder?: string,
  size = 0,
): Refused | undefined {
  // SQLite hides the system's reason behind these two, so the system is asked again.
  const vague = folder && /^SQLITE_(IOERR|CANTOPEN)/.test(codeOf(error))
  const code = codeOf((vague && probe(folder, size)) || error)
  const cause = CAUSES.find(([codes]) => codes.test(code))
  if (!cause) return undefined
  const [, refusal, words] = cause
  return new Refused(
    refusal,
    `${outcome} because ${words(folder ?? 'that folder')}, then try again`,
  )
}
