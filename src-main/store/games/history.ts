import type { HistoryFilter } from '#shared/contract/history'
import { addDays, startOf } from '#shared/days'
import type { Store } from '../store'

/** The ids of finished games that pass a filter, newest first, starting after the given game. */
export function historyIds(
  store: Store,
  filter: HistoryFilter,
  after: { id: number; endedAt: number } | null,
  most: number,
): number[] {
  const [table, id] = filter.player ? ['seats', 'game_id'] : ['games', 'id']
  const conditions = [
    'ended_at BETWEEN @from AND @to',
    `(ended_at, ${id}) < (@to, @afterId)`,
    ...(filter.player ? ['player_id = @player'] : []),
    ...(filter.kind ? ['kind = @kind'] : []),
  ]
  const lastMoment = filter.to ? startOf(addDays(filter.to, 1)) - 1 : Number.MAX_SAFE_INTEGER
  const resumes = after !== null && after.endedAt <= lastMoment
  const rows = store.all<{ id: number }>(
    `SELECT ${id} AS id FROM ${table} WHERE ${conditions.join(' AND ')} ORDER BY ended_at DESC, ${id} DESC LIMIT @most`,
    {
      from: filter.from ? startOf(filter.from) : 0,
      to: resumes ? after.endedAt : lastMoment,
      afterId: resumes ? after.id : Number.MAX_SAFE_INTEGER,
      player: filter.player,
      kind: filter.kind,
      most,
    },
  )
  return rows.map((row) => row.id)
}

/** The games that have a log: finished ones in the order of their results, then the rest. */
export function allGameIds(store: Store): number[] {
  return store
    .all<{ id: number }>(
      'SELECT id FROM games WHERE NOT lesson AND NOT typed ORDER BY result_no NULLS LAST, id',
    )
    .map(({ id }) => id)
}
