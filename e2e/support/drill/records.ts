import { at, eventPlan, tennisPlan } from '../../../src-main/testing/play'
import { eloOf } from '../../../src-main/testing/recount'
import { expect } from '../app'

/**
 * Makes write 1, 2, 3 and so on. After a kill, `countIn` finds how many the club has, and `expectAt`
 * checks that all else agrees with that.
 */
function series({ write, countIn, expectAt }) {
  let made = 0
  return {
    async prepare() {},
    async write() {
      await write(made + 1)
      made++
    },
    async expectKept(found) {
      const [shown, kept] = [made, await countIn(found, made)]
      // One more may have been saved than there was time to show.
      expect([shown, shown + 1]).toContain(kept)
      await expectAt((made = kept))
      return kept > shown
    },
  }
}

/** Expects the ratings and records of some people to be those of a list of `[winner, loser]`. */
async function expectRated(app, people, games) {
  const rows = await app.call('leaderboard', { mode: 'singles', by: 'rating', period: 'all' })
  const shown = rows.filter(({ name }) => people.includes(name))
  const countOf = (name, side) => games.filter((game) => game[side] === name).length
  expect(shown.map(({ name, rating, won, lost }) => [name, rating, won, lost]).sort()).toEqual(
    Object.entries(eloOf(games))
      .map(([name, rating]) => [name, rating, countOf(name, 0), countOf(name, 1)])
      .sort(),
  )
}

const byTurns = (pair, count) => (count % 2 ? pair.toReversed() : pair)

/** A rated, typed result that is corrected to a new winner and score each time. */
export async function corrections(app) {
  const pair = ['Ed', 'Flo']
  const plan = eventPlan('round-robin', pair)
  const terms = { ...plan.terms, format: 'short-set', countTyped: true }
  const event = await app.call('createEvent', { ...plan, terms })
  const view = () => app.call('event', { event })
  const { fixtures, entrants } = await view()
  const version = (count) => ({ winner: entrants[count % 2].id, score: `4-${count % 3}` })
  const words = (count) => `${byTurns(pair, count).join(' beat ')} 4-${count % 3}`
  await app.call('typeResult', { event, fixture: fixtures[0].fixture, ...version(0) })
  const [{ id: result }] = (await view()).results
  const text = async () => (await view()).results.find(({ id }) => id === result).text
  return series({
    write: (count) =>
      app.call('correctResult', { event, result, confirmed: true, ...version(count) }),
    countIn: async (_, made) => made + Number((await text()).includes(words(made + 1))),
    async expectAt(count) {
      expect(await text()).toContain(words(count))
      expect((await view()).champions).toEqual([version(count).winner])
      await expectRated(app, pair, [byTurns(pair, count)])
    },
  })
}

/** The winner's seat of a rated match, which goes round three people. */
export async function movedSeats(app) {
  const heirs = ['Gus', 'Hal', 'Ida']
  const match = await app.call('startTennis', tennisPlan([heirs[0], 'Jo'], { rated: true }))
  const { id: game } = await app.call('giveUp', { ...at(match), seat: 1 })
  return series({
    write: (count) => app.call('moveSeat', { game, seat: 0, name: heirs[count % 3] }),
    countIn: ({ logged }) => logged.seatMoves,
    async expectAt(count) {
      const sides = [heirs[count % 3], 'Jo']
      expect((await app.call('openGame', { game })).seats.map(({ name }) => name)).toEqual(sides)
      await expectRated(app, [...heirs, 'Jo'], [sides])
    },
  })
}

/** Rated friendlies that two people win by turns. */
export function friendlies(app) {
  const pair = ['Kit', 'Lu']
  return series({
    write(count) {
      const [winners, losers] = byTurns(pair, count).map((name) => [name])
      const score = `4-${count % 3}`
      return app.call('addResult', { winners, losers, format: 'short-set', score, rated: true })
    },
    countIn: ({ logged }) => logged.friendlies,
    expectAt(length) {
      const games = Array.from({ length }, (_, index) => byTurns(pair, index + 1))
      return expectRated(app, pair, games)
    },
  })
}

/** Someone who sits out backs one side, then the other, then neither. */
export async function backing(app) {
  const plan = eventPlan('games-night', ['Mo', 'Ned', 'Oz'])
  const event = await app.call('createEvent', { ...plan, name: 'Backers' })
  const [{ fixture }] = (await app.call('event', { event })).fixtures
  const { id: game } = await app.call('playFixture', { event, fixture })
  const sitter = async () => (await app.call('courtside', { event, game })).sitters[0]
  const { entrant } = await sitter()
  const sides = [null, 0, 1]
  return series({
    write: (count) => app.call('backSide', { game, entrant, side: sides[count % 3] }),
    countIn: ({ logged }) => logged.backings,
    async expectAt(count) {
      expect(await sitter()).toMatchObject({ entrant, backs: sides[count % 3] })
    },
  })
}
