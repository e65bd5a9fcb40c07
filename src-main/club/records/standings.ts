import type { RunStanding, TennisStanding } from '#shared/home'
import { playerCalled } from '../../store/players'
import { highestRankWon, lastAdventure, unfinishedAdventure } from '../../store/records/adventures'
import { lastPlayerOf } from '../../store/records/lately'
import { bestsOf, tennisRecords } from '../../store/records/profiles'
import type { Store } from '../../store/store'
import { rankOpenTo } from '../play/ranks'
import { progressOf } from '../tour/progress'
import { lastTourParty } from '../tour/result'

export function tennisStanding(store: Store): TennisStanding {
  const who = lastPlayerOf(store, 'match')
  const record = who && tennisRecords(store)[who.playerId]
  const party = lastTourParty(store)
  const tourists = party?.players.map(({ name }) => ({
    name,
    playerId: playerCalled(store, name)!.id,
  }))
  return {
    match: record ? { who, ...record } : null,
    tour: { party, ...progressOf(store, tourists ?? []) },
  }
}

export const runStanding = (store: Store): RunStanding => ({
  classic: classicStanding(store),
  adventure: adventureStanding(store),
})

function classicStanding(store: Store): RunStanding['classic'] {
  const who = lastPlayerOf(store, 'classic')
  const best = who && bestsOf(store, who.playerId)[0]
  return best ? { who, hero: best.hero, best: best.score } : null
}

function adventureStanding(store: Store): RunStanding['adventure'] {
  const last = lastAdventure(store)
  if (!last) return null
  const { hero, ...who } = last
  const rank = rankOpenTo(store, who.playerId)
  const won = highestRankWon(store, who.playerId) === rank
  return { who, hero, rank, won, unfinished: unfinishedAdventure(store, who.playerId) ?? null }
}
