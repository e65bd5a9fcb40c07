import { basename } from 'node:path'

/** A file that was chosen, or one that was dropped on the window. */
export type Source =
  { readonly path: string } | { readonly name: string; readonly bytes: Uint8Array }

export const nameOf = (source: Source) => ('path' in source ? basename(source.path) : source.name)
