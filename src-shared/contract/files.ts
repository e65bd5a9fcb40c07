import { z } from 'zod'
import type { Exported, Imported, OpenedFiles, Worksheet } from '../files'
import { id, nothing, reads, text, writes } from './call'

const dropped = z.strictObject({ name: text, bytes: z.instanceof(Uint8Array) })
const cell = z.union([text, z.number(), z.null()])
const table = z.strictObject({ name: text, rows: z.array(z.array(cell)) })

export type Cell = z.infer<typeof cell>

/** Those that ask for a file answer null if the player cancels. */
export const fileCalls = {
  /** Checks game files, dropped or chosen, and keeps them ready to watch or import. */
  openFiles: reads(
    z.strictObject({
      dropped: z.array(dropped).min(1).optional(),
      /** The files that the system last asked the app to open. */
      handed: z.literal(true).optional(),
    }),
  ).answers<OpenedFiles | null>(),
  importOpened: writes(nothing).answers<Imported>(),
  /** Stops a check or an import that is under way. It is refused with `cancelled`. */
  cancelImport: reads(nothing).answers<void>(),
  /** A .csv or .xlsx file of names, as text for the grid. */
  readWorksheets: reads(dropped).answers<Worksheet[]>(),
  /** One game, or all of them. */
  exportGames: reads(z.strictObject({ game: id.optional() })).answers<Exported | null>(),
  /** As CSV. This and the three below answer with the name of the file. */
  exportTable: reads(table).answers<string | null>(),
  /** As .xlsx, with a worksheet for each table. A table's first row is its header. */
  exportWorkbook: reads(z.strictObject({ name: text, tables: z.array(table).min(1) })).answers<
    string | null
  >(),
  exportPicture: reads(z.strictObject({ name: text, png: z.instanceof(Uint8Array) })).answers<
    string | null
  >(),
  /** This and `print` take the page as it stands, so it lays out what is to be printed first. */
  exportPdf: reads(z.strictObject({ name: text })).answers<string | null>(),
  print: reads(nothing).answers<void>(),
}
