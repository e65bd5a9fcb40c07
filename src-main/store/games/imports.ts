import { dayOf } from '#shared/days'
import type { NewGame, StoredGame } from './games'
import { insertLog, latestResultNo, seatResultOf, type Ending } from './logs'
import type { Store } from '../store'

const ids = (rows: { id: number }[]) => rows.map(({ id }) => id)

export const idsWithFileId = (store: Store, fileId: string) =>
  ids(
    store.all(
      'SELECT id FROM games WHERE uid = ? UNION ALL SELECT id FROM games WHERE file_id = ?',
      fileId,
      fileId,
    ),
  )

export const idsWithFingerprint = (store: Store, fingerprint: string) =>
  ids(store.all('SELECT id FROM games WHERE fingerprint = ?', fingerprint))

/** Writes each row once, as it is to stand, where a game played here would rewrite it as it went. */
export function insertImported(
  store: Store,
  game: NewGame & Pick<StoredGame, 'fileId' | 'score'>,
  ending: Ending | null,
): number {
  const at = ending?.at ?? null
  const id = store.insert(
    `INSERT INTO games (uid, file_id, kind, mode, setup, score, dice, generator, seed, daily, started_at,
       chosen_seed, assisted, voided, ended_at, day, result_no, fingerprint, position, lesson, rated, imported)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1, 0, 0, 1)`,
    [game.uid, game.fileId === game.uid ? null : game.fileId, game.kind, game.mode],
    [JSON.stringify(game.setup), JSON.stringify(game.score), game.dice],
    [game.generator && JSON.stringify(game.generator), game.seed, game.daily, game.startedAt],
    [game.chosenSeed, game.assisted, game.voided].map(Number),
    [at, ending && dayOf(ending.at), ending && latestResultNo(store) + 1],
    ending?.fingerprint ?? null,
  )
  game.seats.forEach(({ playerId, level, rival = null, name }, seat) => {
    store.run(
      `INSERT INTO seats (game_id, seat, player_id, level, rival, name, kind, ended_at,
         place, gave_up, hero, score, rounds)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [id, seat, playerId, level, rival, name, game.kind, at],
      seatResultOf(ending?.outcome[seat]),
    )
  })
  if (ending) insertLog(store, id, ending.log)
  return id
}

export type FileOptions = Pick<NewGame, 'dice' | 'seed' | 'chosenSeed' | 'assisted' | 'voided'>

/** For a game that has taken moves from a file. */
export function markImported(store: Store, id: number, terms: FileOptions): void {
  store.run(
    `UPDATE games SET imported = 1, rated = 0, dice = ?, seed = ?,
       chosen_seed = chosen_seed OR ?, assisted = assisted OR ?, voided = ? WHERE id = ?`,
    [terms.dice, terms.seed],
    [terms.chosenSeed, terms.assisted, terms.voided].map(Number),
    id,
  )
}
