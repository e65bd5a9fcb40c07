import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { wonAdventure } from './support/adventure'
import { App } from './support/app'
import { importRecords } from './support/records'
import { MEMBERS, fillClub, playOn, player, startMatch } from './support/season'

// Remakes the manual's pictures. The dice are the app's own, so they differ from run to run.

const profile = mkdtempSync(join(tmpdir(), 'dice-club-'))
const app = await new App(profile).launch()

async function picture(name, path, sign) {
  await app.visit(path)
  await app.page.reload()
  await app.page.locator(sign).first().waitFor()
  await app.page.mouse.move(0, 0)
  await app.page.waitForTimeout(800)
  await app.page.screenshot({ path: join(import.meta.dirname, '../docs/images', `${name}.png`) })
}

/** Plays games until one reaches a position worth showing. */
async function reach(start, wanted) {
  for (;;) {
    const view = await playOn(app, await start(), wanted)
    if (!view.over) return view
  }
}

try {
  await app.resize(1280, 800)
  await app.set({ speed: 'instant', muted: true })
  await fillClub(app)

  const reviewed = await playOn(
    app,
    await startMatch(app, MEMBERS.slice(0, 2), { format: 'short-set' }),
  )
  await picture('review', `/history/${reviewed.id}`, 'table')

  const terms = {
    mode: 'singles',
    format: 'short-set',
    rules: 'advanced',
    dice: 'app',
    rated: true,
  }
  const entrants = MEMBERS.map((name) => [player(name)])
  const event = await app.call('createEvent', {
    name: 'Friday Cup',
    kind: 'single-elimination',
    terms,
    entrants,
    seeding: 'rating',
  })
  for (let match = 0; match < 5; match++) {
    const { tournament } = await app.call('event', { event })
    await playOn(app, await app.call('playFixture', { event, fixture: tournament.next.id }))
  }
  await picture('bracket', `/events/${event}`, 'text=Semi-finals')

  const match = await reach(
    () => startMatch(app, MEMBERS.slice(0, 4), { format: 'best-of-3', rated: false }),
    ({ board }) =>
      board.sets.length === 1 &&
      board.games[0] > 1 &&
      board.call?.stakes &&
      board.ball &&
      board.power[board.turn.seat] > 0,
  )
  await picture('tennis', `/game/${match.id}`, '.shot')

  const run = await reach(
    () => app.call('startRun', { seats: [{ who: player('Dina'), hero: 'sorrel' }] }),
    ({ board }) => board.round === 8 && board.rectangles.flatMap(({ dice }) => dice).length === 7,
  )
  await picture('hero-run', `/game/${run.id}`, '[data-die]')

  const { entries, recordTo } = wonAdventure('ember')
  const boss = entries.findIndex(
    ({ deal }, line) => deal?.villain.grade === 'boss' && line > entries.length / 2,
  )
  await importRecords(app, profile, [recordTo(boss + 7)])
  const adventure = (await app.call('unfinishedGames')).find(({ imported }) => imported)
  await picture('adventure', `/game/${adventure.id}`, '[data-part=traits]')
  await app.call('discardGame', { game: adventure.id, position: adventure.position })

  await picture('home', '/', 'text=leads with')
} finally {
  await app.quit()
  rmSync(profile, { recursive: true })
}
