import type { contract } from '#shared/contract'
import type { Handlers } from '../handler'
import { clubHandlers } from './club'
import { coachHandlers } from './coach'
import { fileHandlers } from './files'
import { historyHandlers } from './history'
import { playHandlers } from './play'
import { settingsHandlers } from './settings'

export const handlers: Handlers<typeof contract> = {
  ...playHandlers,
  ...clubHandlers,
  ...historyHandlers,
  ...coachHandlers,
  ...fileHandlers,
  ...settingsHandlers,
}
