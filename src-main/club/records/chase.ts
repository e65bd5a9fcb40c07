import type { Input } from '#shared/contract'
import { dayOf } from '#shared/days'
import type { Chase } from '#shared/hero-run/progress'
import { Refused } from '#shared/result'
import { ranked } from '../../rules/ranks'
import { dailyScores } from '../../store/records/boards'
import { bestHighScore, nextHighScore } from '../../store/records/chases'
import { bestDaily, daysTriedBefore, triedDaily } from '../../store/records/daily'
import type { StoredGame } from '../../store/games/games'
import type { Store } from '../../store/store'
import { canSetHighScore } from '../../store/records/tallies'
import type { Context } from '../context'
import { whyUncounted } from '../play/daily-seal'
import { loadGame, gameOfKind } from '../play/loaded-games'

export function runChase(club: Context, { game: id, seat }: Input<'runChase'>): Chase {
  const { store } = club
  const { game, played } = gameOfKind('hero-run', loadGame(store, id))
  const [sitter, own] = [game.seats[seat], played.state.seats[seat]]
  if (!sitter || !own) throw new Refused('not-found', 'The run has no such seat')
  const { playerId, level } = sitter
  if (game.daily && !game.imported && playerId !== null)
    return dailyChase(club, game, playerId, own.score)

  const table = { rank: played.setup.rank ?? 0, edition: played.setup.edition ?? 1 }
  const counts =
    canSetHighScore(game) && !game.lesson && !game.voided && !level && own.status !== 'abandoned'
  return {
    table: counts ? 'high-scores' : 'none',
    best: playerId === null ? null : bestHighScore(store, playerId, table, id),
    next: nextHighScore(store, table, own.score, id),
    streak: null,
  }
}

function dailyChase(
  { store, now }: Context,
  game: StoredGame,
  player: number,
  score: number,
): Chase {
  const day = game.daily!
  const today = dayOf(now())
  const ahead = ranked(dailyScores(store, [day, day]), (row) => row.score).filter(
    (row) => row.gameId !== game.id && row.score >= Math.max(1, score),
  )
  const next = ahead.find(({ rank }) => rank === ahead.at(-1)!.rank)
  return {
    table: whyUncounted(game, now()) ?? 'daily',
    best: bestDaily(store, player, day, game.id),
    next: next ? { name: next.name, score: next.score, place: next.rank } : null,
    streak: dailyStreak(store, player, today),
    playNext: triedDaily(store, player, today) ? 'tomorrow' : 'today',
  }
}

/** The days running on which a player made an attempt, up to `day` or, if not yet then, the day before. */
export function dailyStreak(store: Store, player: number, day: string): number {
  return daysTriedBefore(store, player, day) + Number(triedDaily(store, player, day))
}
