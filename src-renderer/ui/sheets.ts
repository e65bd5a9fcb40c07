import { onScopeDispose, shallowReactive } from 'vue'
import type { Cell } from '#shared/contract/files'
import type { Column } from './table'

export interface BracketMatch {
  readonly id: number
  /** The match that its winner goes to. */
  readonly to: number | null
  readonly name: string
  readonly score: string
  /** With no seed, a slot is a bye or waits on another match. */
  readonly slots: readonly { seed: number | null; name: string; won: boolean }[]
  /** All of it in a sentence. */
  readonly line: string
}

/** Its rounds, in order. */
export type BracketSection = readonly { name: string; matches: readonly BracketMatch[] }[]

export interface SharedTable<Row> {
  readonly title: string
  readonly columns: readonly Column<Row>[]
  readonly rows: readonly Row[]
  /** For a table that shows only a page of its rows. */
  readonly allRows?: () => Promise<readonly Row[]>
  /** A row as it is copied into a chat, where its cells in order would not tell it. */
  line?(row: Row): string
  /** What is drawn in a picture and on paper, in place of the rows. */
  readonly bracket?: readonly BracketSection[]
}

/** A table or a bracket as it leaves the app. */
export interface Sheet {
  readonly title: string
  readonly columns: readonly { name: string; numeric: boolean }[]
  readonly rows: readonly (readonly Cell[])[]
  readonly lines?: readonly string[]
  readonly bracket?: readonly BracketSection[]
}

/** Some of a page's sheets, under its title. */
export interface Handout {
  readonly title: string
  readonly lead: string
  readonly sheets: readonly Sheet[]
}

type Source = () => SharedTable<unknown>

const sources = shallowReactive(new Set<Source>())

/** Puts a table in the page's Share menu, for as long as the calling component is on the page. */
export function useSharedTable<Row>(table: () => SharedTable<Row>): void {
  sources.add(table as Source)
  onScopeDispose(() => sources.delete(table as Source))
}

/** Those with anything in them. The first is the one that the menu offers first. */
export const sharedTables = () =>
  [...sources].map((source) => source()).filter(({ rows }) => rows.length > 0)

export async function sheetOf<Row>(table: SharedTable<Row>): Promise<Sheet> {
  const { title, bracket } = table
  const columns = table.columns.filter(({ value }) => value)
  const rows = (await table.allRows?.()) ?? table.rows
  return {
    title,
    bracket,
    lines: table.line && rows.map(table.line),
    columns: columns.map(({ name, numeric = false }) => ({ name, numeric })),
    rows: rows.map((row) => columns.map(({ value }) => value!(row))),
  }
}
