import type { MergePlan, Obstacle, Player } from '#shared/club'
import type { Input } from '#shared/contract'
import type { OnProgress } from '#shared/progress'
import { Refused } from '#shared/result'
import { list } from '#shared/words'
import { writeLine } from '../../store/club-log'
import { handOverDeals } from '../../store/games/deals'
import { reseat } from '../../store/games/games'
import { seatsOfPlayer, sharedGame } from '../../store/players'
import { handOverAttempts } from '../../store/records/daily'
import { rebuildRatings } from '../../store/records/ratings'
import type { Store } from '../../store/store'
import { mergeEntrants, planInEvents } from '../events/merges'
import { gameById } from '../play/loaded-games'
import { retally } from '../play/results'
import { forgetPlayer, playerById } from './players'

function gameInTheWay(store: Store, gone: Player, kept: Player): Obstacle | null {
  const id = sharedGame(store, gone.id, kept.id)
  if (id === undefined) return null
  const { seats, day, summary, resultNo } = gameById(store, id)
  const which = `${list(seats.map(({ name }) => name))}, ${day ? `on ${day}` : 'under way'}`
  return {
    text: `${gone.name} and ${kept.name} have shared a game, so they cannot be one person: that of ${which}${summary && ` (${summary})`}`,
    game: { id, over: resultNo !== null },
  }
}

/** What a merge would do besides moving games, or what is in its way. */
export function planMerge(store: Store, { player, into }: Input<'mergePlayers'>): MergePlan {
  const [gone, kept] = [playerById(store, player), playerById(store, into)]
  if (gone.id === kept.id)
    throw new Refused('same-player', `${gone.name} cannot be merged with themselves`)
  const { obstacle, effects } = planInEvents(store, gone, kept)
  return { obstacle: obstacle ?? gameInTheWay(store, gone, kept), effects }
}

/** Gives all of one player's games and places in events to another, and removes the first. */
export function mergePlayers(
  store: Store,
  { at, ...pair }: Input<'mergePlayers'> & { at: number },
  onProgress: OnProgress,
): void {
  store.transaction((store) => {
    const { obstacle } = planMerge(store, pair)
    if (obstacle) throw new Refused('same-player', obstacle.text)
    const [gone, kept] = [playerById(store, pair.player), playerById(store, pair.into)]
    mergeEntrants(store, gone, kept, at)
    seatsOfPlayer(store, gone.id).forEach(({ game, seat }, index, all) => {
      retally(store, game, () => reseat(store, game, seat, { playerId: kept.id, name: kept.name }))
      onProgress(index / all.length)
    })
    handOverAttempts(store, gone.id, kept.id)
    handOverDeals(store, gone.id, kept.id)
    forgetPlayer(store, gone, { kind: 'player', name: kept.name })
    rebuildRatings(store)
    writeLine(store, at, { type: 'merge', gone: gone.name, kept: kept.name })
  })
}
