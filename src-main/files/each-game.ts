import { badFile, placed } from './bad-file'
import { checkRecord, eachRecord, readBytes, recordsIn, type GameRecord } from './read'
import { nameOf, type Source } from './sources'

const SPREADSHEET = /\.(xls[xmb]?|f?ods|numbers|[ct]sv)$/i

function recordsOf(source: Source): unknown[] {
  try {
    return recordsIn('path' in source ? readBytes(source.path) : source.bytes)
  } catch (error) {
    if (!SPREADSHEET.test(nameOf(source))) throw error
    throw badFile(
      'that is a spreadsheet, not a game file. To bring in its names, copy their cells and paste them into a new event or into Players',
    )
  }
}

/** Checks every game in some files, and hands each to `take` with the share that is done. */
export function eachGame(
  sources: readonly Source[],
  take: (record: GameRecord, done: number) => void,
): void {
  sources.forEach((source, index) => {
    try {
      eachRecord(recordsOf(source), (envelope, done) =>
        take(checkRecord(envelope), (index + done) / sources.length),
      )
    } catch (error) {
      throw sources.length > 1 ? placed(nameOf(source), error) : error
    }
  })
}
