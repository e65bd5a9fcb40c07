import { expect, test } from 'vitest'
import { openClub, win } from '../../testing/club'
import { clubLog, openEvent, ratings, tennisTerms } from '../../testing/events'
import { eloOf } from '../../testing/recount'

const friendly = (choices = {}) => ({
  ...{ winners: ['Ann'], losers: ['Bo'], format: 'set', score: '6-4', rated: true },
  ...choices,
})

test('a doubles result joins History, the ratings and the club log', async () => {
  const club = openClub()
  const sides = { winners: ['Cy', 'Ann'], losers: ['Bo', 'Di'] }
  const game = await club.call('addResult', friendly({ ...sides, score: '7–6 (5)' }))
  expect((await club.call('history', {})).games).toMatchObject([
    { id: game, mode: 'doubles', typed: true, event: null, summary: '7-6(5)' },
  ])
  expect(await ratings(club, 'doubles')).toEqual({ Ann: 1516, Cy: 1516, Bo: 1484, Di: 1484 })
  expect(await clubLog(club)).toEqual(['Ann & Cy beat Bo & Di 7-6(5) (typed in)'])
  expect(await club.call('exportGames', {})).toMatchObject({ count: 0, typed: 1 })
  await club.refused('not-allowed', 'rematch', { game })
})

test.each(['6-4', '64', '4-6', '6-5', '3-2 ret.', '', 'six'])(
  '"%s" is read as an event reads it',
  async (score) => {
    const club = openClub()
    const terms = tennisTerms({ format: 'set' })
    const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'], { terms })
    const inEvent = { event: cup.id, of: { fixture: 0 }, winner: await cup.idOf('Ann'), score }
    expect(
      await club.attempt('readFriendly', { names: ['Ann', 'Bo'], format: 'set', score }),
    ).toEqual(await club.attempt('readScore', inEvent))
  },
)

test.each([
  ['bad-score', { score: '4-6' }],
  ['bad-score', { score: 'w/o' }],
  ['same-player', { losers: ['ann'] }],
  ['bad-entrants', { losers: ['Bo', 'Cy'] }],
  ['bad-name', { losers: [''] }],
])('%s: %j makes no player and no game', async (code, choices) => {
  await openClub().refused(code, 'addResult', friendly(choices))
})

test('a correction keeps its place in the ratings, and brings a void result back', async () => {
  const club = openClub()
  const game = await club.call('addResult', friendly())
  const played = await win(club, ['Ann', 'Cy'])
  await club.call('voidGame', { game, voided: true })
  expect(await ratings(club)).toEqual(eloOf([['Ann', 'Cy']]))
  await club.call('correctFriendly', { game, winner: 1, score: '7-5' })
  expect(await ratings(club)).toEqual(
    eloOf([
      ['Bo', 'Ann'],
      ['Ann', 'Cy'],
    ]),
  )
  expect(await club.call('gamePage', { game })).toMatchObject({
    friendly: { format: 'set', winner: 1, score: '7-5' },
  })
  expect((await clubLog(club))[0]).toBe(
    'Corrected "Ann beat Bo 6-4 (typed in)" to "Bo beat Ann 7-5 (typed in)"',
  )
  await club.refused('bad-score', 'correctFriendly', { game, winner: 0, score: '6-5' })
  await club.refused('not-allowed', 'correctFriendly', { game: played.id, winner: 1, score: '' })
})
