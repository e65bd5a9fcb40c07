import type { NewGame } from './games'
import type { Store } from '../store'

const ids = (rows: { id: number }[]) => rows.map(({ id }) => id)

export const idsWithFileId = (store: Store, fileId: string) =>
  ids(store.all('SELECT id FROM games WHERE uid = @fileId OR file_id = @fileId', { fileId }))

export const idsWithFingerprint = (store: Store, fingerprint: string) =>
  ids(store.all('SELECT id FROM games WHERE fingerprint = ?', fingerprint))

export function setFileId(store: Store, id: number, fileId: string): void {
  store.run('UPDATE games SET file_id = ? WHERE id = ?', fileId, id)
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
