import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { wonAdventure } from './support/adventure'
import { App } from './support/app'
import { film } from './support/film'
import { importRecords } from './support/records'
import { MEMBERS, fillClub, playOn, player, startMatch } from './support/season'

// Remakes the manual's pictures. The dice are the app's own, so they differ from run to run.

const profile = mkdtempSync(join(tmpdir(), 'dice-club-'))
const app = await new App(profile).launch()

const fileFor = (name) => join(import.meta.dirname, '../docs/images', `${name}.png`)

async function open(path, sign) {
  await app.visit(path)
  await app.page.reload()
  await app.page.locator(sign).first().waitFor()
  await app.page.mouse.move(0, 0)
  await app.page.waitForTimeout(800)
}

async function picture(name, path, sign) {
  await open(path, sign)
  await app.page.screenshot({ path: fileFor(name) })
}

/** Plays games until one reaches a position worth showing. */
async function reach(start, wanted) {
  for (;;) {
    const view = await playOn(app, await start(), wanted)
    if (!view.over) return view
  }
}

async function playNext(event) {
  const [{ fixture }] = (await app.call('event', { event })).fixtures
  await playOn(app, await app.call('playFixture', { event, fixture }))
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
    await playNext(event)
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
  const boss = entries.findIndex(({ deal }, line) => deal?.coming && line > entries.length / 2)
  await importRecords(app, profile, [recordTo(boss + 7)])
  const adventure = (await app.call('unfinishedGames')).find(({ imported }) => imported)
  await picture('adventure', `/game/${adventure.id}`, '[data-part=traits]')
  await app.call('discardGame', { game: adventure.id, position: adventure.position })

  await importRecords(app, profile, [
    recordTo(entries.findLastIndex((entry, line) => 'path' in entry && line < entries.length / 8)),
  ])
  const journey = (await app.call('unfinishedGames')).find(({ imported }) => imported)
  await picture('map', `/game/${journey.id}`, '[data-part=map]')
  await app.call('discardGame', { game: journey.id, position: journey.position })

  await picture('home', '/', "text=/Leads today|today's lead/")

  const night = await app.call('createEvent', {
    name: 'Friday games night',
    kind: 'games-night',
    terms: { ...terms, mode: 'doubles', format: 'tiebreak' },
    entrants: entrants.slice(0, 7),
    seeding: 'hand',
    minutes: 60,
  })
  for (let match = 0; match < 6; match++) await playNext(night)
  await picture('games-night', `/events/${night}`, '.night')
  await picture('tour', '/tour', 'h1')

  const held = await startMatch(app, MEMBERS.slice(0, 4), { format: 'tiebreak', held: true })
  await app.resize(896, 560)
  await app.set({ speed: 'normal' })
  await open(`/game/${held.id}`, '[data-turn]')
  await film(app, fileFor('play'), async () => {
    for (let stroke = 0; stroke < 4; stroke++) {
      await app.page.waitForTimeout(700)
      await app.press('Space')
    }
  })
} finally {
  await app.quit()
  rmSync(profile, { recursive: true })
}
