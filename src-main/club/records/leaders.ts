import type { HighScore } from '#shared/club'
import { dayOf } from '#shared/days'
import type { Leaders } from '#shared/home'
import { ranked } from '../../rules/ranks'
import { tourParties } from '../../store/games/tour'
import { tablesScored } from '../../store/records/boards'
import { waysPlayed, type Way } from '../../store/records/lately'
import type { Context } from '../context'
import { dailyWeek, highScores, leaderboard } from './boards'

/** As many of each as Home has room for. */
const TABLES = 3
const ROWS = 3

const rowOf = ({ rank, playerId, name }: Pick<HighScore, 'rank' | 'playerId' | 'name'>) => ({
  rank,
  who: [{ playerId, name }],
})

const scoreRows = (rows: readonly Omit<HighScore, 'gameId' | 'hero' | 'rounds' | 'day'>[]) =>
  rows.map((row) => ({ ...rowOf(row), figure: row.score }))

/** Between people, unless everyone has played only computers. */
function wins(club: Context): Leaders {
  const rowsOf = (matches: 'people' | 'all') =>
    leaderboard(club, { mode: 'tennis', by: 'wins', period: 'all', matches }).map((row) => ({
      ...rowOf(row),
      figure: row.won,
    }))
  const rows = rowsOf('people')
  return rows.length > 0 ? { of: 'wins', rows } : { of: 'all-wins', rows: rowsOf('all') }
}

/** Of Adventure's tables, the one last played. */
function scores(club: Context, hasRanks: boolean): Leaders | undefined {
  const table = tablesScored(club.store).find(({ rank }) => rank > 0 === hasRanks)
  if (!table) return undefined
  return { of: 'scores', ...table, rows: scoreRows(highScores(club, { period: 'all', ...table })) }
}

const TABLE_OF: Record<Way, (club: Context) => Leaders | undefined> = {
  match: wins,
  tour: ({ store }) => ({
    of: 'tour',
    rows: ranked(
      tourParties(store).flatMap(({ who, beaten, retired }) =>
        retired || beaten === 0 ? [] : { who, figure: beaten },
      ),
      ({ figure }) => figure,
    ),
  }),
  classic: (club) => scores(club, false),
  adventure: (club) => scores(club, true),
  daily: ({ store, now }) => ({ of: 'daily', rows: scoreRows(dailyWeek(store, dayOf(now()))) }),
}

/** The most played, each under its own game: they keep one order, whichever they are. */
export function leaders(club: Context): Leaders[] {
  const tables = new Map<string, Leaders>()
  for (const way of waysPlayed(club.store)) {
    const table = tables.size < TABLES && TABLE_OF[way](club)
    // A table that is led with nothing has nothing to tell.
    if (table && table.rows[0]?.figure)
      tables.set(way, { ...table, rows: table.rows.slice(0, ROWS) })
  }
  return Object.keys(TABLE_OF).flatMap((way) => tables.get(way) ?? [])
}
