import type { Contents } from '#shared/backups'
import type { Store } from '../store'

export const contentsOf = (store: Store) =>
  store.get<Contents>(`WITH results AS (
    SELECT at FROM event_log WHERE entry ->> 'type' IN ('result', 'forfeit') AND NOT voided)
  SELECT
    (SELECT count(*) FROM players) AS players,
    (SELECT count(*) FROM games WHERE result_no IS NOT NULL) AS finished,
    (SELECT count(*) FROM games WHERE result_no IS NULL) AS unfinished,
    (SELECT count(*) FROM events) AS events,
    (SELECT count(*) FROM results) AS eventResults,
    (SELECT max(at) FROM (SELECT max(ended_at) AS at FROM games UNION SELECT at FROM results)) AS lastPlayed`)!

export const isEmpty = (store: Store) =>
  store.value(`SELECT NOT EXISTS (SELECT 1 FROM players) AND NOT EXISTS (SELECT 1 FROM games)
    AND NOT EXISTS (SELECT 1 FROM events)`) === 1
