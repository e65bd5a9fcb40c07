import { clubFile, ROOT } from '../desktop'

/** Each finds what a result applied only in part would leave behind. */
const STRAYS = {
  'rows without a parent': 'SELECT * FROM pragma_foreign_key_check',
  'games with ratings but no result, or a result but no ratings': `
    SELECT id FROM games g WHERE iif(rated AND result_no NOTNULL AND NOT voided, 2, 0) !=
      (SELECT count(*) FROM ratings WHERE result_no = g.result_no)`,
  'ratings of no game': `
    SELECT * FROM ratings WHERE result_no NOT IN (SELECT result_no FROM games WHERE result_no NOTNULL)`,
  'games whose log is packed too soon or too late': `
    SELECT id FROM games WHERE (result_no NOTNULL AND NOT typed) != (id IN (SELECT game_id FROM logs))`,
  'records that do not add up': `
    SELECT player_id FROM records r WHERE period = 'all' AND mode = 'singles' AND (played, won) !=
      (SELECT count(place), total(place = 1) FROM seats JOIN games g ON g.id = game_id
       WHERE player_id = r.player_id AND g.kind = 'tennis' AND NOT voided)`,
  'matches whose result is in the bracket or the history, but not both': `
    SELECT id FROM games g WHERE event_id NOTNULL AND typed_entry ISNULL AND (result_no NOTNULL) !=
      (SELECT count(*) FROM event_log WHERE game_id = g.id AND entry ->> 'type' = 'result')`,
}

/** Reads the running app's file through a connection of its own. SQLite loads only in Electron. */
export function audit(app) {
  return app.electron.evaluate(
    (_, [root, file, strays]) => {
      const require = process.getBuiltinModule('module').createRequire(`${root}/`)
      const db = require('better-sqlite3')(file, { readonly: true })
      const logs = db.prepare(`SELECT id, coalesce(
        (SELECT json_array_length(entries) FROM logs WHERE game_id = id),
        (SELECT count(*) FROM moves WHERE game_id = id)) FROM games`)
      const found = {
        integrity: db.pragma('integrity_check', { simple: true }),
        strays: Object.keys(strays).filter((name) => db.prepare(strays[name]).get()),
        moves: Object.fromEntries(logs.raw().all()),
        logged: db
          .prepare(
            `SELECT total(type = 'move') AS seatMoves, total(type = 'add-friendly') AS friendlies,
            (SELECT count(*) FROM event_log WHERE entry ->> 'type' = 'backing') AS backings
            FROM club_log`,
          )
          .get(),
        totals: db
          .prepare(
            `SELECT count(result_no) AS results, total(rated AND result_no NOTNULL) AS rated,
            total(event_id NOTNULL AND result_no NOTNULL) AS inTournaments FROM games`,
          )
          .get(),
      }
      db.close()
      return found
    },
    [ROOT, clubFile(app), STRAYS],
  )
}
