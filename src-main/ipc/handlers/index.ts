import type { contract } from '#shared/contract'
import type { Handlers } from '../handler'
import { backupHandlers } from './backups'
import { clubHandlers } from './club'
import { coachHandlers } from './coach'
import { courtsideHandlers } from './courtside'
import { eventHandlers } from './events'
import { fileHandlers } from './files'
import { historyHandlers } from './history'
import { homeHandlers } from './home'
import { playHandlers } from './play'
import { runHandlers } from './runs'
import { settingsHandlers } from './settings'
import { tourHandlers } from './tour'
import { typingHandlers } from './typing'

export const handlers: Handlers<typeof contract> = {
  ...playHandlers,
  ...runHandlers,
  ...tourHandlers,
  ...clubHandlers,
  ...homeHandlers,
  ...eventHandlers,
  ...courtsideHandlers,
  ...typingHandlers,
  ...historyHandlers,
  ...coachHandlers,
  ...fileHandlers,
  ...settingsHandlers,
  ...backupHandlers,
}
