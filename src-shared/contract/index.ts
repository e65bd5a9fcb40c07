import type { z } from 'zod'
import { backupCalls } from './backups'
import { clubCalls } from './club'
import { coachCalls } from './coach'
import { eventCalls } from './events'
import { fileCalls } from './files'
import { historyCalls } from './history'
import { listCalls } from './lists'
import { playCalls } from './play'
import { runCalls } from './runs'
import { settingsCalls } from './settings'
import { tourCalls } from './tour'

/** Every call that the window can make. A new one is an entry here and a handler in `ipc`. */
export const contract = {
  ...playCalls,
  ...runCalls,
  ...tourCalls,
  ...clubCalls,
  ...eventCalls,
  ...listCalls,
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
