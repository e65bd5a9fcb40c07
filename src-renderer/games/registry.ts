import type { Registry } from '../play/games'
import { HERO_RUN } from './hero-run/parts'
import { TENNIS } from './tennis/parts'

export const GAMES: Registry = {
  tennis: TENNIS,
  'hero-run': HERO_RUN,
}
