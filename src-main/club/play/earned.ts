import type { Earned } from '#shared/games'
import { ranked } from '../../rules/ranks'
import { attemptsIn } from '../../rules/trophies'
import { dailyScores, highScoreRank } from '../../store/records/boards'
import type { StoredGame } from '../../store/games/games'
import { computerRecordsOf, pairingWith, titlesOf } from '../../store/records/profiles'
import { ratingBefore, ratingRank } from '../../store/records/ratings'
import type { Store } from '../../store/store'
import type { LoadedGame } from './loaded-games'
import { trophyNews } from './trophies'

/** By seat, what a finished game has changed in the club. */
export function earnedIn(store: Store, { game, played }: LoadedGame): Earned[] {
  if (game.resultNo === null || game.voided) return []
  const attempts = attemptsIn(played, game)
  return game.seats.map(({ playerId }, seat) => ({
    ...placeIn(store, game, seat),
    ...(playerId !== null && {
      ...trophyNews(store, game.id, playerId, attempts[seat]!),
      ...titleWon(store, game, playerId),
      records: recordsWith(store, game, playerId),
    }),
  }))
}

/** Only the changes of rating, which are all of that which a game's page shows. */
export function ratingsIn(store: Store, game: StoredGame): Earned[] {
  if (game.resultNo === null || game.voided || !game.rated) return []
  return game.seats.map((_, seat) => ({ rating: ratingAfter(store, game, seat) }))
}

function ratingAfter(store: Store, { seats, mode, resultNo }: StoredGame, seat: number) {
  const [before, now] = [resultNo!, resultNo! + 1].map((result) =>
    Math.round(ratingBefore(store, seats[seat]!.playerId!, mode, result)),
  ) as [number, number]
  return { now, change: now - before }
}

function placeIn(store: Store, game: StoredGame, seat: number): Earned {
  if (game.rated) {
    const { mode } = game
    const player = game.seats[seat]!.playerId!
    const [before, after] = [game.resultNo!, game.resultNo! + 1]
    const rank = (resultNo: number) => ratingRank(store, player, mode, resultNo)
    return {
      rating: ratingAfter(store, game, seat),
      ratingRank: { now: rank(after)!, before: rank(before) },
    }
  }
  if (game.daily) {
    const day = ranked(dailyScores(store, [game.daily, game.daily]), ({ score }) => score)
    const place = day.find(({ gameId }) => gameId === game.id)?.rank
    return place ? { rank: { place, table: 'daily' } } : {}
  }
  const place = highScoreRank(store, game.id, seat)
  return place ? { rank: { place, table: 'high-scores' } } : {}
}

/** The game that ends an event does so at its own moment. */
function titleWon(store: Store, game: StoredGame, player: number): Earned {
  if (game.eventId === null) return {}
  const title = titlesOf(store, player).find(({ eventId }) => eventId === game.eventId)
  return title?.at === game.endedAt ? { title } : {}
}

function recordsWith(store: Store, { seats, mode }: StoredGame, player: number) {
  if (mode !== 'singles' && mode !== 'doubles') return []
  const own = seats.findIndex(({ playerId }) => playerId === player)
  return seats.map(({ playerId, level, rival }, seat) => {
    if (level && mode === 'singles')
      return (
        computerRecordsOf(store, player).find(
          (record) => (record.rival ?? record.level) === (rival ?? level),
        ) ?? null
      )
    const relation = seat % 2 === own % 2 ? 'partner' : 'opponent'
    return playerId === null ? null : (pairingWith(store, player, relation, playerId) ?? null)
  })
}
