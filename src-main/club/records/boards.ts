import {
  RATED_MODES,
  type BoardsInUse,
  type DailyTables,
  type HighScore,
  type Standing,
} from '#shared/club'
import type { Input } from '#shared/contract'
import { addDays, dayOf } from '#shared/days'
import { Refused } from '#shared/result'
import { FIRST_RATING } from '../../rules/ratings'
import { daysIn, periodOf } from '../../rules/periods'
import { ranked } from '../../rules/ranks'
import type { Context } from '../context'
import { newestEdition } from '../../rules/hero-run/rule-sets'
import { dailyRun } from '../../rules/hero-run/seeds'
import { dailyScores, recordsIn, tablesScored, topScores } from '../../store/records/boards'
import { firstAttempts } from '../../store/records/daily'
import { ratedSpans, ratingBefore } from '../../store/records/ratings'
import type { Store } from '../../store/store'
import { isDaySealed } from '../play/daily-seal'
import { dailyStreak } from './chase'

export function leaderboard(
  { store, now }: Context,
  { mode, by, period, matches = 'all' }: Input<'leaderboard'>,
): Standing[] {
  if (by === 'rating' && mode === 'tennis')
    throw new Refused('malformed', 'Singles and doubles are rated apart')
  const today = dayOf(now())
  const spans = period === 'all' ? null : ratedSpans(store, daysIn(period, today))
  const rows = recordsIn(
    store,
    periodOf(period, today),
    mode === 'tennis' ? RATED_MODES : [mode],
    matches,
  ).map(({ rated, ...row }) => {
    if (mode === 'tennis' || rated === 0) return { ...row, rating: null, change: null }
    const before = (result?: number) => Math.round(ratingBefore(store, row.playerId, mode, result))
    const rating = before()
    const change =
      spans?.reduce(
        (sum, [first, next]) => sum + (next ? before(next) : rating) - before(first),
        0,
      ) ?? rating - FIRST_RATING
    return { ...row, rating, change }
  })
  if (by === 'wins') return ranked(rows, ({ won }) => won)
  return ranked(
    rows.filter(({ rating }) => rating !== null),
    ({ rating }) => rating!,
  )
}

export function highScores(
  { store, now }: Context,
  {
    period,
    hero,
    rank = 0,
    edition = newestEdition(rank ? 'adventure' : 'classic'),
  }: Input<'highScores'>,
): HighScore[] {
  return ranked(
    topScores(store, daysIn(period, dayOf(now())), hero ?? null, { rank, edition }),
    ({ score }) => score,
  )
}

/** Each player's daily runs, added up over the week of a day. */
export function dailyWeek(store: Store, day: string): DailyTables['week'] {
  const week = dailyScores(store, daysIn('week', day))
  const sums = [...Map.groupBy(week, ({ playerId }) => playerId)].map(([playerId, runs]) => ({
    playerId,
    name: runs[0]!.name,
    days: runs.length,
    score: runs.reduce((sum, { score }) => sum + score, 0),
  }))
  return ranked(sums, ({ score }) => score)
}

export function dailyTables({ store, now }: Context, input: Input<'dailyTables'>): DailyTables {
  const today = dayOf(now())
  const day = input.day ?? today
  if (day > today) throw new Refused('not-allowed', 'That day has not come yet')
  const { seed, heroId } = dailyRun(day)
  const lately = new Map(
    dailyScores(store, [addDays(day, -1), day]).map((run) => [run.playerId, run.name]),
  )
  const streaks = [...lately].map(([playerId, name]) => ({
    playerId,
    name,
    days: dailyStreak(store, playerId, day),
  }))
  const attempts = firstAttempts(store, day)
  const underWay = attempts.some(({ underWay }) => underWay)
  return {
    day,
    attempts,
    today: day === today,
    hero: heroId,
    seed: isDaySealed(day, underWay, now()) ? null : seed,
    scores: ranked(dailyScores(store, [day, day]), ({ score }) => score),
    week: dailyWeek(store, day),
    streaks: streaks.sort((a, b) => b.days - a.days),
  }
}

export function boardsInUse({ store, now }: Context): BoardsInUse {
  return {
    wins: (['people', 'all'] as const).filter(
      (matches) => recordsIn(store, 'all', RATED_MODES, matches).length > 0,
    ),
    ratings: RATED_MODES.filter((mode) => recordsIn(store, 'all', [mode], 'rated').length > 0),
    scores: tablesScored(store),
    daily: dailyScores(store, daysIn('week', dayOf(now()))).length > 0,
  }
}
