import type { Contents } from '#shared/backups'
import type { Store } from './store'

export const contentsOf = (store: Store) =>
  store.get<Contents>(`SELECT
    (SELECT count(*) FROM players) AS players,
    (SELECT count(*) FROM games WHERE result_no IS NOT NULL) AS finished,
    (SELECT count(*) FROM games WHERE result_no IS NULL) AS unfinished,
    (SELECT count(*) FROM events) AS events,
    (SELECT max(ended_at) FROM games) AS lastPlayed`)!

export const isEmpty = (store: Store) =>
  store.value(`SELECT NOT EXISTS (SELECT 1 FROM players) AND NOT EXISTS (SELECT 1 FROM games)
    AND NOT EXISTS (SELECT 1 FROM events)`) === 1
