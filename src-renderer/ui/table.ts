export interface Column<Row> {
  /** Also the name of the slot that can draw its cells. */
  readonly key: string
  readonly name: string
  /** What is shown unless a slot draws it, and what is shared. Without one, it is left out. */
  readonly value?: (row: Row) => string | number | null
  readonly numeric?: boolean
  /** Takes the table's spare width. */
  readonly wide?: boolean
  /** It is copied and saved, but on the screen another column shows it. */
  readonly sharedOnly?: boolean
}
