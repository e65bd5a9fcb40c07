import { ask, bringToFront } from './window'

/** macOS hands over a selection one file at a time. */
const GATHER_MS = 100

const handed: string[] = []
let gathering: NodeJS.Timeout | undefined

/** Has the page open files that the system was asked to open with the app. It never sees a path. */
export function openHanded(files: readonly string[]): void {
  if (files.length === 0) return
  handed.push(...files)
  clearTimeout(gathering)
  gathering = setTimeout(() => {
    bringToFront()
    ask({ type: 'command', command: 'open-handed' })
  }, GATHER_MS)
}

export const takeHanded = () => handed.splice(0)
