import { z } from 'zod'
import { SPEEDS, TEXT_SIZES, THEMES, type Settings } from '../settings'
import { nothing, reads, writes } from './call'
import { runPlan, tennisPlan } from './play'
import { tourParty } from './tour'

const settings = z.strictObject({
  theme: z.enum(THEMES),
  speed: z.enum(SPEEDS),
  volume: z.int().min(0).max(100),
  muted: z.boolean(),
  textSize: z.enum(TEXT_SIZES),
  showChances: z.boolean(),
  lastTennis: tennisPlan.nullable(),
  lastRun: runPlan.nullable(),
  lastTour: tourParty.nullable(),
})

export const settingsCalls = {
  settings: reads(nothing).answers<Settings>(),
  saveSettings: writes(settings.partial()).answers<Settings>(),
  fullScreen: reads(nothing).answers<boolean>(),
  setFullScreen: reads(z.strictObject({ on: z.boolean() })).answers<void>(),
  /** Whether the display must not sleep. It lapses when the page is reloaded or lost. */
  keepAwake: reads(z.strictObject({ awake: z.boolean() })).answers<void>(),
}
