import { setTimeout as pause } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from './support/app'
import { audit } from './support/drill/audit'
import { layFuse } from './support/drill/fuse'
import { stops, tables } from './support/drill/games'
import { backing, corrections, friendlies, movedSeats } from './support/drill/records'

/** `npm run drill` asks for more. */
const KILLS = Number(process.env.KILLS ?? 5)

const ANY = 'all at once'
const AIMED = { 'moved seat': movedSeats, 'typed friendly': friendlies, backing, stop: stops }
/** Kills take these in turn: half fall at any moment, and half inside one kind of write. */
const TURNS = [ANY, ...Object.keys(AIMED), ANY, ANY, ANY]

const MOST_TRIES = 10
const DEAD = /closed|crashed|destroyed/

/** Everyone writes at once, so that a write is never far off, until a kill from outside. */
async function killAmong(app, writers, delay) {
  const written = new Set()
  async function keepWriting(writer) {
    for (; ; written.add(writer)) {
      await writer.prepare()
      await writer.write()
    }
  }
  const ends = writers.map((writer) => keepWriting(writer).catch(String))
  await expect.poll(() => written.size, { intervals: [10], timeout: 60_000 }).toBe(writers.length)
  await pause(delay)
  await app.kill()
  for (const end of await Promise.all(ends)) expect(end).toMatch(DEAD)
}

/**
 * One writer goes on alone, and is killed a `share` of the way through a write, going by the
 * length of the one before. From 1 up, that is just after the commit. False if no write was hit.
 */
async function killInside(app, writer, share) {
  const { gone, burn } = await layFuse(app)
  let statements
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await writer.prepare()
    try {
      statements = await burn(
        writer.write,
        statements && Math.ceil(Math.min(1, share) * statements),
      )
    } catch (error) {
      expect(String(error)).toMatch(DEAD)
      await gone
      return true
    }
  }
  await app.kill()
  return false
}

test(`killed ${KILLS} times in play, the club keeps every write that was shown`, async ({
  app,
}) => {
  test.setTimeout(KILLS * 100_000)
  const writers = [...(await tables(app)), await corrections(app)]
  const aimed = {}
  for (const [kind, make] of Object.entries(AIMED)) writers.push((aimed[kind] = await make(app)))

  const tally = Object.fromEntries(TURNS.map((kind) => [kind, { kills: 0, savedUnseen: 0 }]))
  const chances = fc.tuple(fc.nat(500), fc.integer({ min: 1, max: 125 }))
  const kills = fc.sample(chances, { numRuns: KILLS, seed: 20, unbiased: true })
  let found
  for (const [turn, [delay, percent]] of kills.entries()) {
    const kind = TURNS[turn % TURNS.length]
    if (kind === ANY) await killAmong(app, writers, delay)
    if (kind === ANY || (await killInside(app, aimed[kind], percent / 100))) tally[kind].kills++

    await app.launch()
    found = await audit(app)
    expect(found).toMatchObject({ integrity: 'ok', strays: [] })
    const unseen = []
    for (const writer of writers) unseen.push(await writer.expectKept(found))
    if (unseen.includes(true)) tally[kind].savedUnseen++
  }

  const moves = Object.values(found.moves).reduce((sum, each) => sum + each)
  console.table(tally)
  console.log({ moves, ...found.logged, ...found.totals })
  const missed = Object.keys(tally).filter((kind) => tally[kind].kills === 0)
  expect(missed, 'kinds of write that no kill fell on').toEqual([])
})
