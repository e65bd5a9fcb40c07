import type { GameKind } from '#shared/games'
import type { Game } from './game'
import { heroRun } from './hero-run/game'
import { tennis } from './tennis/game'

export const GAMES: { readonly [Kind in GameKind]: Game<Kind> } = { tennis, 'hero-run': heroRun }
