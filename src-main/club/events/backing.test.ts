import { expect, test } from 'vitest'
import { at, openClub, playOn, sitter } from '../../testing/club'
import { openEvent, ratings, tennisTerms } from '../../testing/events'

const SIX = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']

/** A night with its first match opened. */
async function openNight(choices = {}) {
  const club = openClub()
  const terms = tennisTerms({ mode: 'doubles', format: 'tiebreak', ...choices })
  const night = await openEvent(club, 'games-night', SIX, { terms })
  const onCourt = async () => (await night.view()).fixtures[0]
  const open = async () => night.call('playFixture', { fixture: (await onCourt()).fixture })
  const seen = (game) => night.call('courtside', { game: game.id })
  const input = (game, entrant, side) => ({ game: game.id, entrant, side })
  const game = await open()
  return {
    ...night,
    ...{ club, onCourt, open, seen, game },
    sitters: (await seen(game)).sitters.map(({ entrant }) => entrant),
    back: (...call) => club.call('backSide', input(...call)),
    cannotBack: (code, ...call) => club.refused(code, 'backSide', input(...call)),
    backs: async (game) => (await seen(game)).sitters.map(({ backs }) => backs),
    tipsters: async () => (await night.call('awards')).filter(({ id }) => id === 'tipster'),
    seated: (game, seat) => night.idOf(game.seats[seat].name),
  }
}

test('the Tipster is whoever was right, as the result is corrected, voided and restored', async () => {
  const { club, call, view, game, sitters, back, seen, tipsters, seated } = await openNight()
  for (const side of [0, 1]) await back(game, sitters[side], side)
  const { winner } = (await playOn(club, game)).board
  const goesTo = (side) => [
    { id: 'tipster', entrants: [sitters[side]], figures: { right: 1, wrong: 0 } },
  ]
  expect((await seen(game)).sitters.map(({ right }) => right)).toEqual([winner === 0, winner === 1])
  expect(await tipsters()).toEqual(goesTo(winner))

  const change = { result: (await view()).results[0].id, confirmed: true }
  await call('correctResult', { ...change, winner: await seated(game, 1 - winner), score: '7-5' })
  expect(await tipsters()).toEqual(goesTo(1 - winner))
  await call('voidResult', { ...change, voided: true })
  expect(await tipsters()).toEqual([])
  await call('voidResult', { ...change, voided: false })
  expect(await tipsters()).toEqual(goesTo(1 - winner))
})

test('it changes no result, draw, table or rating', async () => {
  async function evening(backing) {
    const { club, view, open, seen, back } = await openNight()
    for (let match = 0; match < 3; match++) {
      const game = await open()
      for (const { entrant } of backing ? (await seen(game)).sitters : [])
        await back(game, entrant, 1)
      await playOn(club, game)
    }
    return [(await view()).night, await ratings(club, 'doubles')]
  }
  expect(await evening(true)).toEqual(await evening(false))
})

test('a call can change until the first point is over, and an undo does not reopen it', async () => {
  const night = await openNight({ dice: 'real' })
  const { club, game, back, backs, seen, cannotBack } = night
  const [ed, flo] = night.sitters
  const roll = (view, roll) =>
    club.call('playStroke', { ...at(view), stroke: view.board.turn.usual, roll })
  const slip = await club.call('undoRoll', at(await roll(game, 12)))
  const rally = await roll(slip, 15)
  for (const side of [0, 1]) await back(game, ed, side)
  for (const side of [0, null]) await back(game, flo, side)
  expect(await backs(game)).toEqual([1, null])

  const point = await roll(rally, 1)
  await cannotBack('not-allowed', game, flo, 0)
  await club.call('undoRoll', at(point))
  await cannotBack('not-allowed', game, ed, null)
  expect(await seen(game)).toMatchObject({
    backing: false,
    sitters: [{ backs: 1 }, { backs: null }],
  })
})

test('only those who are here and sit out may back, a latecomer among them', async () => {
  const { call, game, sitters, back, cannotBack, seen, seated, idOf } = await openNight()
  await call('markAway', { entrant: sitters[0], away: true })
  await call('withdrawEntrant', { entrant: sitters[1] })
  await call('joinEvent', { members: [sitter('Gus')] })
  await cannotBack('not-allowed', game, await seated(game, 2), 0)
  await cannotBack('entrant-away', game, sitters[0], 0)
  await cannotBack('not-entered', game, sitters[1], 0)
  await back(game, await idOf('Gus'), 1)
  expect((await seen(game)).sitters).toMatchObject([{ entrant: await idOf('Gus'), backs: 1 }])
})

test('a call stays with its side through a discard, but not through a swap', async () => {
  const { club, call, game, sitters, back, backs, open, onCourt, seated } = await openNight()
  await back(game, sitters[0], 0)
  await club.call('discardGame', at(game))
  const again = await open()
  const end = again.seats.findIndex(({ name }) => name === game.seats[0].name) % 2
  expect(await backs(again)).toEqual([end, null])
  const { fixture } = await onCourt()
  await call('swapEntrants', { fixture, off: await seated(game, 0), on: sitters[1] })
  expect(await backs(await open())).toEqual([null, null])
})

test.each([
  ['7-3', 1],
  ['3-1 ret.', 1],
  ['w/o', 0],
])('a typed "%s" settles %i calls, though the backer has gone home', async (score, settled) => {
  const { call, game, sitters, back, onCourt, seated, tipsters } = await openNight()
  await back(game, sitters[0], 1)
  await call('withdrawEntrant', { entrant: sitters[0] })
  const { fixture } = await onCourt()
  await call('typeResult', { fixture, winner: await seated(game, 3), score })
  expect(await tipsters()).toHaveLength(settled)
})

test('a void final is backed afresh', async () => {
  const { club, call, view, game, open, seen, back, backs, tipsters } = await openNight()
  await playOn(club, game)
  await call('callFinal', { finalists: (await view()).night.finals[0] })
  const final = await open()
  const { sitters, ...rest } = await seen(final)
  expect(rest).toMatchObject({ final: true, next: null, stakes: [null, null], backing: true })
  for (const side of [0, 1]) await back(final, sitters[side].entrant, side)
  await playOn(club, final)
  expect(await tipsters()).toHaveLength(1)
  await club.call('voidGame', { game: final.id, voided: true, confirmed: true })
  expect(await backs(await open())).toEqual([null, null, null, null])
  expect(await tipsters()).toEqual([])
})

test('a match says its name, who is next, and what a win does for each end', async () => {
  const { view, game, seen, seated } = await openNight()
  const { name, next, stakes } = await seen(game)
  expect([name, next]).toEqual(['Match 1', (await view()).fixtures[1].sides])
  for (const side of [0, 1]) expect(stakes[side].entrants).toContain(await seated(game, side))
})

test('other events have no backing', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo', 'Cy'])
  const { id: game } = await cup.start('Bo', 'Cy')
  expect(await cup.call('courtside', { game })).toBeNull()
  await club.refused('not-allowed', 'backSide', { game, entrant: await cup.idOf('Ann'), side: 0 })
})
