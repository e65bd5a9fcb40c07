import { readFileSync, writeFileSync } from 'node:fs'

const PAGE = 4096

/** Overwrites the pages of a closed database that hold some text, as a failing disk might. */
export function spoilPagesWith(file, text) {
  const bytes = readFileSync(file)
  for (let at; (at = bytes.indexOf(text)) >= 0;) {
    const start = at - (at % PAGE)
    bytes.fill(0xa5, start, start + PAGE)
  }
  writeFileSync(file, bytes)
}

/** Makes a closed database look like one from a later version of the app. */
export function markNewer(file) {
  const bytes = readFileSync(file)
  bytes.writeUInt32BE(bytes.readUInt32BE(60) + 1, 60)
  writeFileSync(file, bytes)
}
