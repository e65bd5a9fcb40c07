import { setTimeout as pause } from 'node:timers/promises'
import fc from 'fast-check'
import { eventPlan, playOn, sitter, tennisPlan } from '../src-main/testing/play'
import { expect, test } from './support/app'
import { audit } from './support/audit'

/** `npm run drill` asks for more. */
const KILLS = Number(process.env.KILLS ?? 3)

/** Each starts a game, or returns to one. They are played at once, so that a write is never far off. */
const TABLES = [
  (app) => app.call('startTennis', tennisPlan(['Ann', 'Bo'], { rated: true })),
  async (app) => {
    const open = (await app.call('events')).find(({ endedAt }) => endedAt === null)
    const event =
      open?.id ??
      (await app.call('createEvent', eventPlan('double-elimination', ['Ann', 'Bo', 'Cy', 'Di'])))
    const [{ fixture }] = (await app.call('event', { event })).fixtures
    return app.call('playFixture', { event, fixture })
  },
  async (app) => {
    const [hero] = (await app.call('catalogue')).heroes
    return app.call('startRun', { seats: [{ who: sitter('Cy'), hero: hero.id }] })
  },
]

test(`killed ${KILLS} times in play, the club keeps every move that was shown`, async ({ app }) => {
  test.setTimeout(KILLS * 100_000)
  /** The last view that the window was given of each game, and of each table. */
  const shown = new Map()
  const playing = []

  async function playUntilKilled(start, table) {
    let view = playing[table] && (await app.call('openGame', { game: playing[table].id }))
    for (;;) {
      view = !view || view.over ? await start(app) : await playOn(app, view, 1)
      shown.set(view.id, (playing[table] = view))
    }
  }

  // So that even a few kills have a rated result in a bracket to disturb.
  await playOn(app, await TABLES[1](app))

  let found
  for (const delay of fc.sample(fc.integer({ min: 0, max: 500 }), {
    numRuns: KILLS,
    seed: 20,
    unbiased: true,
  })) {
    const ends = TABLES.map((start, table) => playUntilKilled(start, table).catch(String))
    const before = [...playing]
    const allHaveMoved = () => TABLES.every((_, table) => playing[table] !== before[table])
    await expect.poll(allHaveMoved, { intervals: [10] }).toBe(true)
    await pause(delay)
    await app.kill()
    for (const end of await Promise.all(ends)) expect(end).toMatch(/closed|crashed|destroyed/)

    await app.launch()
    found = await audit(app)
    expect(found).toMatchObject({ integrity: 'ok', strays: [] })
    // One more move may have been saved than there was time to show.
    const unshown = [...shown.values()].map(({ id, moves }) => found.moves[id] - moves)
    expect(unshown.filter((extra) => extra !== 0 && extra !== 1)).toEqual([])
    for (const [table, { id, moves, board }] of playing.entries()) {
      const view = await app.call('openGame', { game: id })
      if (view.moves === moves) expect(view.board).toEqual(board)
      shown.set(id, (playing[table] = view))
    }
  }
  const moves = Object.values(found.moves).reduce((sum, each) => sum + each)
  console.log({ kills: KILLS, moves, ...found.totals })
})
