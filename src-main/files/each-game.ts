import { badFile, placed } from './bad-file'
import { itemsIn, type Items } from './json'
import { checkRecord, eachRecord, readBytes, type GameRecord } from './read'
import { nameOf, type Source } from './sources'

const SPREADSHEET = /\.(xls[xmb]?|f?ods|numbers|[ct]sv)$/i

function recordsOf(source: Source): Items {
  try {
    return itemsIn('path' in source ? readBytes(source.path) : source.bytes)
  } catch (error) {
    if (!SPREADSHEET.test(nameOf(source))) throw error
    throw badFile(
      'that is a spreadsheet, not a game file. To bring in its names, copy their cells and paste them into a new event or into Players',
    )
  }
}

/** Checks every game in some files, and hands each to `take` with the share that is done, and its place. */
export function eachGame(
  sources: readonly Source[],
  take: (record: GameRecord, done: number, place: string) => void,
): void {
  sources.forEach((source, nth) => {
    const file = sources.length > 1 ? `${nameOf(source)}: ` : ''
    try {
      const records = recordsOf(source)
      eachRecord(records, (envelope, index) => {
        const done = (nth + (index + 1) / records.length) / sources.length
        take(checkRecord(envelope), done, `${file}record ${index + 1}`)
      })
    } catch (error) {
      throw sources.length > 1 ? placed(nameOf(source), error) : error
    }
  })
}
