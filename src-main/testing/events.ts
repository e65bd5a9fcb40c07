import { at, playOn, sitter } from './club'

export const DAY = 24 * 60 * 60 * 1000

export const tennisTerms = (choices = {}) => ({
  mode: 'singles',
  format: 'game',
  rules: 'basic',
  dice: 'app',
  rated: true,
  ...choices,
})

/** An entrant is a name, a sitter, or a pair of them. */
export const eventPlan = (kind, entrants, choices = {}) => ({
  name: 'The Cup',
  kind,
  terms: tennisTerms(),
  seeding: 'hand',
  entrants: entrants.map((entrant) => [entrant].flat().map(sitter)),
  ...choices,
})

/** Creates an event, and returns ways to drive it by its entrants' names. */
export async function openEvent(club, kind, entrants, choices = {}) {
  const event = await club.call('createEvent', eventPlan(kind, entrants, choices))
  const view = () => club.call('event', { event })
  const call = (name, input = {}) => club.call(name, { event, ...input })
  const refused = (code, name, input = {}) => club.refused(code, name, { event, ...input })
  const idOf = async (name) => (await view()).entrants.find((one) => one.name === name).id

  async function named(pick) {
    const shown = await view()
    return pick(shown).map((id) => shown.entrants.find((one) => one.id === id).name)
  }

  async function fixtureOf(...names) {
    const ids = await Promise.all(names.map(idOf))
    const { fixtures } = await view()
    return fixtures.find(({ sides }) => ids.every((id) => sides.flat().includes(id))).fixture
  }

  const start = async (...names) => call('playFixture', { fixture: await fixtureOf(...names) })

  /** Plays a stroke, and then has the loser retire. Returns the finished game. */
  async function beat(winner, loser) {
    const game = await playOn(club, await start(winner, loser), 1)
    club.world.time += 60_000
    const seat = game.seats.findIndex(({ name }) => loser.split(' & ').includes(name))
    return club.call('giveUp', { ...at(game), seat })
  }

  async function type(winner, loser, score = '') {
    const fixture = await fixtureOf(winner, loser)
    await call('typeResult', { fixture, winner: await idOf(winner), score })
    return (await view()).results[0]
  }

  return {
    id: event,
    view,
    call,
    refused,
    idOf,
    fixtureOf,
    start,
    beat,
    type,
    correct: async ({ id: result }, winner, score, confirmed?) =>
      call('correctResult', { result, winner: await idOf(winner), score, confirmed }),
    challenge: async (challenger, defender) =>
      call('challenge', { challenger: await idOf(challenger), defender: await idOf(defender) }),
    join: (...names) => call('joinEvent', { members: names.map(sitter) }),
    replace: async (name, by, member?) =>
      call('replaceEntrant', { entrant: await idOf(name), member, by: sitter(by) }),
    withdraw: async (name) => call('withdrawEntrant', { entrant: await idOf(name) }),
    rungs: () => named(({ ladder }) => ladder.rungs.map(({ entrant }) => entrant)),
    open: async () => {
      const { fixtures, entrants } = await view()
      const nameOf = (id) => entrants.find((one) => one.id === id).name
      return fixtures.map(({ sides }) => sides.flat().map(nameOf).join(' v '))
    },
    champions: () => named(({ champions }) => champions),
    texts: async () => (await view()).results.map(({ text }) => text),
  }
}

export const clubLog = async (club) => (await club.call('clubLog', {})).map(({ text }) => text)

export async function ratings(club, mode = 'singles') {
  const rows = await club.call('leaderboard', { mode, by: 'rating', period: 'all' })
  return Object.fromEntries(rows.map(({ name, rating }) => [name, rating]))
}
