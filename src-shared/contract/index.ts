import type { z } from 'zod'
import { backupCalls } from './backups'
import { clubCalls } from './club'
import { coachCalls } from './coach'
import { courtsideCalls } from './courtside'
import { eventCalls } from './events'
import { fileCalls } from './files'
import { historyCalls } from './history'
import { homeCalls } from './home'
import { playCalls } from './play'
import { runCalls } from './runs'
import { settingsCalls } from './settings'
import { tourCalls } from './tour'
import { typingCalls } from './typing'

/** Every call that the window can make. A new one is an entry here and a handler in `ipc`. */
export const contract = {
  ...playCalls,
  ...runCalls,
  ...tourCalls,
  ...clubCalls,
  ...homeCalls,
  ...eventCalls,
  ...courtsideCalls,
  ...typingCalls,
  ...historyCalls,
  ...coachCalls,
  ...fileCalls,
  ...settingsCalls,
  ...backupCalls,
}

type Contract = typeof contract

export type CallName = keyof Contract
export type Input<Name extends CallName> = z.infer<Contract[Name]['input']>
export type Answer<Name extends CallName> = ReturnType<NonNullable<Contract[Name]['answer']>>
