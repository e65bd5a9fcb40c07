import type { DiceSource, GameKind, Mode, SeatInfo } from '#shared/games'
import { withLooks, type Look } from '#shared/looks'
import type { SetupOf } from '../../rules/game'
import { keptScoreText, type KeptScore } from '../../rules/kept-score'
import { lookOf } from '../../rules/tennis/tour/rivals'
import { dailyFactsOf, noteAttempt, type DailyFacts } from '../records/daily'
import type { Store } from '../store'

export type NewSeat = Pick<SeatInfo, 'name' | 'playerId' | 'level' | 'rival'>

export interface NewGame {
  readonly uid: string
  readonly kind: GameKind
  readonly mode: Mode
  /** The rules' own setup. Its names are those that the game began with. */
  readonly setup: SetupOf<GameKind>
  readonly seats: readonly NewSeat[]
  readonly dice: DiceSource
  readonly generator: readonly number[] | null
  readonly seed: string | null
  readonly chosenSeed: boolean
  readonly daily: string | null
  readonly lesson: boolean
  readonly rated: boolean
  readonly assisted: boolean
  readonly imported: boolean
  readonly voided: boolean
  readonly eventId: number | null
  readonly fixture: number | null
  readonly startedAt: number | null
}

/** A game as it is kept, secrets and all. Only a `GameInfo` made from it goes to the window. */
export interface StoredGame extends NewGame, DailyFacts {
  readonly id: number
  /** Its id in files: the uid, unless it came with one that another game had. */
  readonly fileId: string
  readonly seats: readonly SeatInfo[]
  readonly eventName: string | null
  /** Its result was typed in, so it has no log. */
  readonly typed: boolean
  /** For one that was typed into an event, its entry in that event's log. */
  readonly typedEntry: number | null
  readonly position: number
  readonly score: KeptScore
  /** The score in a line. */
  readonly summary: string
  readonly endedAt: number | null
  readonly day: string | null
  /** Null until the game is over. */
  readonly resultNo: number | null
}

/** A value's type as SQLite holds it, with booleans as numbers and objects as JSON. */
type Row<T> = {
  [Key in keyof T]: T[Key] extends boolean
    ? number
    : NonNullable<T[Key]> extends object
      ? string
      : T[Key]
}

export function findGame(store: Store, id: number): StoredGame | undefined {
  const row = store.get<Row<Omit<StoredGame, 'seats' | keyof DailyFacts>>>(
    `SELECT g.id, g.uid, coalesce(g.file_id, g.uid) AS fileId,
       g.kind, g.mode, g.setup, g.dice, g.generator, g.seed, g.chosen_seed AS chosenSeed,
       g.daily, g.lesson, g.rated, g.assisted, g.imported, g.voided, g.event_id AS eventId,
       e.name AS eventName, g.fixture, g.typed, g.typed_entry AS typedEntry, g.position, g.score, g.summary, g.started_at AS startedAt,
       g.ended_at AS endedAt, g.day, g.result_no AS resultNo
     FROM games g LEFT JOIN events e ON e.id = g.event_id WHERE g.id = ?`,
    id,
  )
  if (!row) return undefined
  const seats = store.all<Row<Omit<SeatInfo, 'look'>> & Look>(
    `SELECT coalesce(p.name, s.name) AS name, player_id AS playerId, level, rival, place, gave_up AS gaveUp, hero, score, rounds,
       p.face, p.shirt
     FROM seats s LEFT JOIN players p ON p.id = player_id WHERE game_id = ? ORDER BY seat`,
    id,
  )
  const score: KeptScore = row.score ? JSON.parse(row.score) : { kind: 'words', words: row.summary }
  return {
    ...row,
    ...dailyFactsOf(store, row),
    score,
    summary: keptScoreText(score),
    setup: JSON.parse(row.setup),
    generator: row.generator ? JSON.parse(row.generator) : null,
    chosenSeed: row.chosenSeed === 1,
    lesson: row.lesson === 1,
    rated: row.rated === 1,
    assisted: row.assisted === 1,
    imported: row.imported === 1,
    voided: row.voided === 1,
    typed: row.typed === 1,
    seats: withLooks(
      seats.map(({ face, shirt, rival, ...seat }) => ({
        ...seat,
        gaveUp: seat.gaveUp === 1,
        look: seat.playerId === null ? undefined : { face, shirt },
        ...(rival && { rival, look: lookOf(rival) }),
      })),
    ),
  }
}

export function insertGame(store: Store, game: NewGame): number {
  const flags = [
    game.chosenSeed,
    game.lesson,
    game.rated,
    game.assisted,
    game.imported,
    game.voided,
  ]
  const id = store.insert(
    `INSERT INTO games (uid, kind, mode, setup, dice, generator, seed, daily, event_id, fixture, started_at,
       chosen_seed, lesson, rated, assisted, imported, voided)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [game.uid, game.kind, game.mode, JSON.stringify(game.setup), game.dice],
    [game.generator && JSON.stringify(game.generator), game.seed, game.daily],
    [game.eventId, game.fixture, game.startedAt],
    flags.map(Number),
  )
  game.seats.forEach(({ playerId, level, rival = null, name }, seat) => {
    const sql =
      'INSERT INTO seats (game_id, seat, player_id, level, rival, name, kind) VALUES (?, ?, ?, ?, ?, ?, ?)'
    store.run(sql, id, seat, playerId, level, rival, name, game.kind)
  })
  if (game.daily) noteAttempt(store, id)
  return id
}

export function advanceGame(
  store: Store,
  id: number,
  score: KeptScore,
  generator: readonly number[] | null,
): void {
  const sql = `UPDATE games SET position = position + 1, score = ?, summary = '', generator = ? WHERE id = ?`
  store.run(sql, JSON.stringify(score), generator && JSON.stringify(generator), id)
}

export function markAssisted(store: Store, id: number): void {
  store.run('UPDATE games SET assisted = 1 WHERE id = ? AND NOT assisted', id)
}

export function markVoided(store: Store, id: number, voided: boolean): void {
  store.run('UPDATE games SET voided = ? WHERE id = ?', Number(voided), id)
}

/** Gives a seat to a player, or to a guest. */
export function reseat(
  store: Store,
  id: number,
  seat: number,
  { playerId, name }: Pick<NewSeat, 'playerId' | 'name'>,
): void {
  const sql = 'UPDATE seats SET player_id = ?, name = ? WHERE game_id = ? AND seat = ?'
  store.run(sql, playerId, name, id, seat)
}

/** A match that was played as rated is so only while it has a player in every seat. */
export function rateAsSeated(store: Store, id: number, allNamed: boolean): void {
  store.run(
    'UPDATE games SET rated = ?, rating_withheld = ? WHERE id = ? AND (rated OR rating_withheld) AND NOT imported',
    [Number(allNamed), Number(!allNamed), id],
  )
}

export function deleteGame(store: Store, id: number): void {
  store.run('DELETE FROM games WHERE id = ?', id)
}

export function deleteLessons(store: Store): void {
  store.run('DELETE FROM games WHERE ended_at IS NULL AND lesson')
}

/** A night that has been ended keeps its match out of sight, in case it is reopened. */
const UNFINISHED = `FROM games WHERE ended_at IS NULL AND NOT lesson
  AND NOT EXISTS (SELECT 1 FROM events e WHERE e.id = event_id AND e.ended_at IS NOT NULL)`

/** The newest first. To SQLite, a negative limit is none. */
export function unfinishedIds(store: Store, most = -1): number[] {
  const sql = `SELECT id ${UNFINISHED} ORDER BY id DESC LIMIT ?`
  return store.all<{ id: number }>(sql, most).map(({ id }) => id)
}

export const unfinishedCount = (store: Store) =>
  store.value<number>(`SELECT count(*) ${UNFINISHED}`)!
