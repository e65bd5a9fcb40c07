import { z } from 'zod'
import { SPEEDS, TEXT_SIZES, THEMES, type Settings } from '../settings'
import { nothing, reads, writes } from './call'

const preferences = z.strictObject({
  theme: z.enum(THEMES),
  speed: z.enum(SPEEDS),
  volume: z.int().min(0).max(100),
  muted: z.boolean(),
  textSize: z.enum(TEXT_SIZES),
  showChances: z.boolean(),
})

export const settingsCalls = {
  settings: reads(nothing).answers<Settings>(),
  saveSettings: writes(preferences.partial()).answers<Settings>(),
}
