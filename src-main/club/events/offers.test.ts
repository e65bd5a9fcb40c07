import { expect, test } from 'vitest'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import { idOf, openClub, playOn } from '../../testing/club'
import { openEvent, tennisTerms } from '../../testing/events'

// What an event's view offers is what its calls accept.

const FOUR = ['Ann', 'Bo', 'Cy', 'Di']

const retire = async (club, name, retired = true) =>
  club.call('retirePlayer', { player: await idOf(club, name), retired, confirmed: true })

test('a result is offered for correcting or restoring only where that would work', async () => {
  const cup = await openEvent(openClub(), 'single-elimination', FOUR)
  const offers = async ({ id }) => {
    const { canCorrect, canRestore } = (await cup.view()).results.find((line) => line.id === id)
    return [canCorrect, canRestore]
  }
  const semi = await cup.type('Ann', 'Di')
  await cup.type('Bo', 'Cy')
  const final = await cup.type('Ann', 'Bo')
  expect(await offers(semi)).toEqual([true, false])

  await cup.call('voidResult', { result: semi.id, voided: true, confirmed: true })
  expect(await offers(semi)).toEqual([true, true])
  expect(await offers(final)).toEqual([false, false])
  await cup.type('Di', 'Ann')
  expect(await offers(semi)).toEqual([false, false])
})

test('nor is a walkover by someone who has since been replaced', async () => {
  const cup = await openEvent(openClub(), 'round-robin', FOUR)
  await cup.type('Ann', 'Bo', 'w/o')
  await cup.replace('Bo', 'Ed')
  expect((await cup.view()).results).toMatchObject([{ canCorrect: false }])
})

test('a retired player is in no final, and is in the queue again once brought back', async () => {
  const club = openClub()
  const terms = tennisTerms({ format: 'tiebreak' })
  const night = await openEvent(club, 'games-night', ['Ann', 'Bo'], { terms })
  await night.type('Ann', 'Bo', '7-2')
  const [finalists] = (await night.view()).night.finals
  await night.call('callFinal', { finalists })
  await retire(club, 'Bo')
  expect((await night.view()).night).toMatchObject({ finals: [], matches: [] })
  await night.refused('not-allowed', 'callFinal', { finalists })

  await retire(club, 'Bo', false)
  expect((await night.view()).night).toMatchObject({
    finals: [finalists],
    table: [{ presence: 'here' }, { presence: 'here' }],
  })
})

test('a pair is back on a ladder when both have been brought back', async () => {
  const club = openClub()
  const terms = tennisTerms({ mode: 'doubles' })
  const ladder = await openEvent(club, 'ladder', [FOUR.slice(0, 2), FOUR.slice(2)], { terms })
  const away = async () => (await ladder.view()).ladder.rungs.map(({ away }) => away)
  for (const name of ['Ann', 'Bo']) await retire(club, name)
  await retire(club, 'Ann', false)
  expect(await away()).toEqual([true, false])
  await retire(club, 'Bo', false)
  expect(await away()).toEqual([false, false])
})

test('a match that a retired player cannot start says so', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', FOUR)
  await playOn(club, await cup.start('Ann', 'Di'), 1)
  for (const name of ['Ann', 'Bo']) await retire(club, name)
  expect((await cup.view()).fixtures).toMatchObject([
    { begun: true, noPlaying: null },
    { begun: false, noPlaying: 'Bo has retired' },
  ])
})

test('a season is not offered an end while a challenge is being played', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FOUR)
  await ladder.challenge('Bo', 'Ann')
  expect((await ladder.view()).canEnd).toBe(true)
  await playOn(club, await ladder.start('Bo', 'Ann'), 1)
  expect((await ladder.view()).canEnd).toBe(false)
})

test("a pair's leaving is not offered for undoing while one of them is back with another", async () => {
  const terms = tennisTerms({ mode: 'doubles' })
  const ladder = await openEvent(
    openClub(),
    'ladder',
    [
      ['Ann', 'Bo'],
      ['Cy', 'Di'],
    ],
    { terms },
  )
  const entrant = await ladder.idOf('Ann & Bo')
  await ladder.withdraw('Ann & Bo')
  expect((await ladder.view()).returnable).toEqual([entrant])
  await ladder.join('Bo', 'Ed')
  expect((await ladder.view()).returnable).toEqual([])
  await ladder.refused('already-entered', 'undoLeaving', { entrant })
})

test('nor is any leaving while the ladder is full', async () => {
  const names = Array.from({ length: MOST_ENTRANTS }, (_, index) => `Player ${index}`)
  const ladder = await openEvent(openClub(), 'ladder', names)
  const entrant = await ladder.idOf('Player 0')
  await ladder.withdraw('Player 0')
  await ladder.join('Ann')
  expect((await ladder.view()).returnable).toEqual([])
  await ladder.refused('bad-entrants', 'undoLeaving', { entrant })
  await ladder.withdraw('Ann')
  expect((await ladder.view()).returnable).toContain(entrant)
})
