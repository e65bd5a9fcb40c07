import { setTimeout as pause } from 'node:timers/promises'
import fc from 'fast-check'
import { eventPlan, playOn, sitter, tennisPlan } from '../src-main/testing/play'
import { expect, test } from './support/app'
import { audit } from './support/audit'

/** `npm run drill` asks for more. */
const KILLS = Number(process.env.KILLS ?? 3)

const nextMatchIn = (kind, names) => async (app) => {
  const open = (await app.call('events')).find((each) => each.kind === kind && !each.endedAt)
  const event = open?.id ?? (await app.call('createEvent', eventPlan(kind, names)))
  const [{ fixture }] = (await app.call('event', { event })).fixtures
  return app.call('playFixture', { event, fixture })
}

const runUnder = (rules) => (app) =>
  app.call('startRun', { ...rules, seats: [{ who: sitter('Cy'), hero: 'bramble' }] })

/** Each starts a game, or returns to one. They are played at once, so that a write is never far off. */
const TABLES = [
  (app) => app.call('startTennis', tennisPlan(['Ann', 'Bo'], { rated: true })),
  nextMatchIn('double-elimination', ['Ann', 'Bo', 'Cy', 'Di']),
  nextMatchIn('games-night', ['Ann', 'Cy', 'Di']),
  runUnder({}),
  runUnder({ rules: 'adventure', rank: 1 }),
]

/** A rated, typed result that is corrected again and again, to a new winner and score each time. */
async function typedResult(app) {
  const plan = eventPlan('round-robin', ['Ed', 'Flo'])
  const terms = { ...plan.terms, format: 'short-set', countTyped: true }
  const event = await app.call('createEvent', { ...plan, terms })
  const { fixtures, entrants } = await app.call('event', { event })
  const version = (count) => ({ winner: entrants[count % 2].id, score: `4-${count % 3}` })
  const words = (count) => `${count % 2 ? 'Flo beat Ed' : 'Ed beat Flo'} 4-${count % 3}`
  await app.call('typeResult', { event, fixture: fixtures[0].fixture, ...version(0) })
  const [{ id: result }] = (await app.call('event', { event })).results
  let made = 0

  return {
    async correctUntilKilled() {
      for (; ; made++)
        await app.call('correctResult', { event, result, confirmed: true, ...version(made + 1) })
    },
    async expectKept() {
      const { results, champions } = await app.call('event', { event })
      const { text } = results.find(({ id }) => id === result)
      if (text.includes(words(made + 1))) made++
      expect(text).toContain(words(made))
      expect(champions).toEqual([version(made).winner])
      const table = await app.call('leaderboard', { mode: 'singles', by: 'rating', period: 'all' })
      const winner = table.find(({ name }) => name === entrants[made % 2].name)
      expect(winner).toMatchObject({ won: 1, lost: 0, rating: 1516 })
      return made
    },
  }
}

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
  const typed = await typedResult(app)

  let found, corrections
  for (const delay of fc.sample(fc.integer({ min: 0, max: 500 }), {
    numRuns: KILLS,
    seed: 20,
    unbiased: true,
  })) {
    const ends = TABLES.map((start, table) => playUntilKilled(start, table).catch(String))
    ends.push(typed.correctUntilKilled().catch(String))
    const before = [...playing]
    const allHaveMoved = () => TABLES.every((_, table) => playing[table] !== before[table])
    await expect.poll(allHaveMoved, { intervals: [10] }).toBe(true)
    await pause(delay)
    await app.kill()
    for (const end of await Promise.all(ends)) expect(end).toMatch(/closed|crashed|destroyed/)

    await app.launch()
    found = await audit(app)
    expect(found).toMatchObject({ integrity: 'ok', strays: [] })
    corrections = await typed.expectKept()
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
  console.log({ kills: KILLS, moves, corrections, ...found.totals })
})
