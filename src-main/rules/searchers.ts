import type { GameKind } from '#shared/games'
import type { Searcher } from './game'

/** The search thread loads only the game in play, which makes it smaller and quicker to start. */
export const SEARCHERS: { readonly [Kind in GameKind]: () => Promise<Searcher<Kind>> } = {
  tennis: async () => (await import('./tennis/searcher')).searcher,
  'hero-run': async () => (await import('./hero-run/game')).heroRun,
}
