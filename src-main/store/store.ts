import type { Database, Statement } from 'better-sqlite3'
import type { Folded } from '../rules/events/folded'
import type { Played } from '../rules/played'
import { Recent } from '../rules/recent'

/**
 * SQLite looks at the value behind a bare parameter as it plans, and must then plan afresh at every
 * run, which costs ten times as much as the look-up. A unary plus hides the value and changes nothing.
 * SQLite's own switch for this, its planner's stability guarantee, is not offered by better-sqlite3.
 */
const plannedOnce = (sql: string) => sql.replace(/(?<=[\s(])[?@]/g, '+$&')

declare const OPEN: unique symbol

/** A store with a transaction open. Work that is only part of a change asks for one of these. */
export type Transaction = Store & { readonly [OPEN]: true }

/** The last few things of a kind, by id. Each is right for as long as its `stamp` still matches. */
const cache = <Value>() => new Recent<number, { readonly stamp: string; readonly value: Value }>(4)

/** A connection, with each statement prepared once. Values are always bound, never spliced in. */
export class Store {
  readonly #statements = new Map<string, Statement>()

  // Logs that were replayed lately. They belong to the connection, because after a restore the same
  // ids mean other games and events.
  readonly playedGames = cache<Played>()
  readonly foldedEvents = cache<Folded>()

  /** How many transactions have failed, leaving whatever was read during them out of date. */
  rollbacks = 0

  readonly #atomically

  constructor(readonly db: Database) {
    this.#atomically = db.transaction((work: () => unknown) => work())
  }

  statement(sql: string): Statement {
    let statement = this.#statements.get(sql)
    if (!statement) this.#statements.set(sql, (statement = this.db.prepare(plannedOnce(sql))))
    return statement
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.statement(sql).get(...values) as Row | undefined
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.statement(sql).all(...values) as Row[]
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...values: unknown[]): Value | undefined {
    return this.statement(sql)
      .pluck()
      .get(...values) as Value | undefined
  }

  run(sql: string, ...values: unknown[]): void {
    this.statement(sql).run(...values)
  }

  /** Returns the new row's id. */
  insert(sql: string, ...values: unknown[]): number {
    return Number(this.statement(sql).run(...values).lastInsertRowid)
  }

  /** All of `work` is committed, or none of it. Inside another transaction it joins that one. */
  transaction<T>(work: (store: Transaction) => T): T {
    const open = this as Store as Transaction
    if (this.db.inTransaction) return work(open)
    try {
      return this.#atomically.immediate(() => work(open)) as T
    } catch (error) {
      this.rollbacks++
      throw error
    }
  }

  /** Lets `work` read the store as it stands now, whatever is written meanwhile. */
  snapshot<T>(work: () => T): T {
    return this.#atomically.deferred(work) as T
  }

  close(): void {
    this.db.close()
  }
}
