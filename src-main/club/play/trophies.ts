import type { Earned } from '#shared/games'
import type { Trophy } from '#shared/trophies'
import type { Played } from '../../rules/played'
import { TROPHIES, attemptsIn, type Attempt } from '../../rules/trophies'
import { addFeats, canEarnTrophies, firstFeatsOf, markRead } from '../../store/records/feats'
import type { StoredGame } from '../../store/games/games'
import { latestResultNo } from '../../store/games/logs'
import type { Store, Transaction } from '../../store/store'

export const TROPHY_IDS = TROPHIES.map(({ card }) => card.id)
const UNSOUGHT = TROPHIES.filter(({ unsought }) => unsought).map(({ card }) => card.id)

/** A club with no result but the one just entered has no older games to be credited for. */
export function noteFirstResult(store: Transaction): void {
  if (latestResultNo(store) === 1) markRead(store, TROPHY_IDS, 0)
}

/** Enters whatever a finished game does towards its players' trophies. */
export function enterFeats(store: Transaction, game: StoredGame, played: Played): void {
  noteFirstResult(store)
  if (canEarnTrophies(game)) addFeats(store, game, attemptsIn(played, game))
}

/** Every trophy, earned or not. */
export function trophiesOf(store: Store, player: number): Trophy[] {
  const feats = Map.groupBy(firstFeatsOf(store, player), ({ trophy }) => trophy)
  return TROPHIES.map(({ card, told, collected }) => {
    const found = feats.get(card.id) ?? []
    const feat = found[collected ? card.goal - 1 : 0]
    if (!feat) return { ...card, earned: null, found: collected ? found.length : null }
    const { gameId, at } = feat
    const [figure, times] = collected ? [card.goal, 1] : [feat.figure, feat.times]
    const earned = { gameId, at, figure, told: told(figure), times }
    return { ...card, earned, found: collected ? card.goal : null }
  })
}

/** The trophies that a game was the first to earn for a player, and the nearest that they lack. */
export function trophyNews(
  store: Store,
  game: number,
  player: number,
  attempts: readonly Attempt[],
): Pick<Earned, 'trophies' | 'next'> {
  const all = trophiesOf(store, player)
  const lacking = attempts.flatMap(({ trophy, figure }) => {
    const { earned, found, ...card } = all.find(({ id }) => id === trophy)!
    const reached = found ?? figure!
    return earned || reached >= card.goal || UNSOUGHT.includes(trophy) ? [] : { ...card, reached }
  })
  const [next] = lacking.sort((a, b) => b.reached / b.goal - a.reached / a.goal)
  return { trophies: all.filter(({ earned }) => earned?.gameId === game), ...(next && { next }) }
}
