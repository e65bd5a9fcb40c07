import type { Stop } from '#shared/hero-run/types'
import { ENCOUNTERS } from './encounters'
import { PRIZES } from './prizes'
import type { StopEntry } from './stock'
import { WAYSIDE } from './wayside'

export const STOPS: Readonly<Record<Stop['id'], StopEntry>> = {
  ...PRIZES,
  ...WAYSIDE,
  ...ENCOUNTERS,
}
