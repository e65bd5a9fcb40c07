import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { answerPickers } from '../../scripts/pickers.js'
import { CLUBS, LARGE, SMALL, nameOf, profileOf } from '../clubs'
import type { Club } from '../jobs/fill-club'
import { compared, count, seconds, under, type Row, type Section } from '../figures'
import { newFolder } from '../places'
import { APP, Running } from '../windows'

/** Ten times the games may take this many times as long: a B-tree's depth adds a little. */
const LINEAR = 13
/** An export only copies logs, where an import replays every move and adds to the club's sums. */
const IMPORT_TO_EXPORT = 7

/** The time for some work, and how often the window was told how far it had got. */
async function watched(app: Running, work: () => Promise<number>) {
  const reports = await app.page.evaluateHandle(() => {
    const seen: number[] = []
    window.diceClub.onPush((push) => push.type === 'progress' && seen.push(push.done))
    return seen
  })
  return { took: await work(), reports: (await reports.jsonValue()).length }
}

/** Exports a whole club, and imports its files into an empty one. */
async function carryOver(club: Club) {
  const folder = newFolder()
  let written = 0
  const from = await Running.open(APP, await profileOf(club))
  await answerPickers(from.electron, [join(folder, 'games.json')])
  const exporting = await watched(from, async () => {
    const { answer, took } = await from.time('exportGames', {})
    written = answer!.count
    return took
  })
  await from.close()

  const to = await Running.open(APP)
  await answerPickers(
    to.electron,
    readdirSync(folder).map((name) => join(folder, name)),
  )
  const importing = await watched(to, async () => {
    const checked = await to.time('openFiles', {})
    const { answer, took } = await to.time('importOpened')
    if (answer.added !== written)
      throw new Error(`${answer.added} of ${written} games were imported`)
    return checked.took + took
  })
  await to.close()
  return { Export: exporting, Import: importing }
}

async function voidOldest(club: Club): Promise<Row> {
  const app = await Running.open(APP, await profileOf(club))
  // Only a rated result has every later rating depend on it.
  let game = 1
  while (!(await app.call('openGame', { game })).rated) game++
  const { took } = await app.time('voidGame', { game, voided: true })
  await app.close()
  return under(`Voiding the oldest rated result, ${nameOf(club)}`, took, 2000, seconds)
}

export const bulk: Section = async function* () {
  for (const club of CLUBS) yield await voidOldest(club)
  const small = await carryOver(SMALL)
  const large = await carryOver(LARGE)
  for (const task of ['Export', 'Import'] as const) {
    const what = `${task} of ${count(LARGE.games)} games`
    const { took, reports } = large[task]
    yield compared(what, [took, small[task].took], LINEAR, seconds, `${count(SMALL.games)} games`)
    yield {
      what: `${what}: progress`,
      measured: `${reports} reports`,
      target: ['shown', reports > 1],
    }
  }
  yield compared(
    `Import of ${count(LARGE.games)} games, against their export`,
    [large.Import.took, large.Export.took],
    IMPORT_TO_EXPORT,
    seconds,
    'export',
  )
}
