import { expect, test } from 'vitest'
import { openClub, playOn } from '../../testing/club'
import { clubLog, openEvent, ratings, tennisTerms } from '../../testing/events'

const FOUR = ['Ann', 'Bo', 'Cy', 'Di']

async function knockout() {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', FOUR)
  const first = await cup.beat('Ann', 'Di')
  await cup.beat('Bo', 'Cy')
  return { club, cup, voiding: { game: first.id, voided: true } }
}

test('a void asks first if later results depend on it, and then takes them too', async () => {
  const { club, cup, voiding } = await knockout()
  const final = await cup.beat('Ann', 'Bo')
  const finished = [await cup.view(), await ratings(club), await club.call('events')]
  expect(await club.refused('needs-confirmation', 'voidGame', voiding)).toBe(
    'In The Cup, that would also void "Ann beat Bo by retirement". Ann would no longer be champion of The Cup',
  )

  await club.call('voidGame', { ...voiding, confirmed: true })
  expect(await ratings(club)).toEqual({ Bo: 1516, Cy: 1484 })
  expect((await club.call('openGame', { game: final.id })).voided).toBe(true)
  expect(await club.call('events')).toMatchObject([{ endedAt: null, champions: [] }])

  await club.refused('cannot-restore', 'voidGame', { game: final.id, voided: false })
  await club.call('voidGame', { ...voiding, voided: false })
  await club.call('voidGame', { game: final.id, voided: false })
  expect([await cup.view(), await ratings(club), await club.call('events')]).toEqual(finished)
})

test('a void or a restore asks before it drops a game under way', async () => {
  const { club, cup, voiding } = await knockout()
  await playOn(club, await cup.start('Ann', 'Bo'), 2)
  expect(await club.refused('needs-confirmation', 'voidGame', voiding)).toMatch(
    /drop the game under way, (Ann v Bo|Bo v Ann)$/,
  )
  await club.call('voidGame', { ...voiding, confirmed: true })
  expect(await club.call('unfinishedGames')).toEqual([])

  await cup.start('Ann', 'Di')
  await club.refused('needs-confirmation', 'voidGame', { ...voiding, voided: false })
  await club.call('voidGame', { ...voiding, voided: false, confirmed: true })
  expect(await club.call('unfinishedGames')).toEqual([])
})

test('a result cannot come back once its match has been played again', async () => {
  const { club, cup, voiding } = await knockout()
  await club.call('voidGame', voiding)
  await cup.beat('Di', 'Ann')
  await club.refused('cannot-restore', 'voidGame', { ...voiding, voided: false })
})

test('typed results and withdrawals are voided and restored from the event', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo', 'Cy'])
  const typed = await cup.type('Bo', 'Cy')
  await cup.withdraw('Ann')
  const [withdrawal] = (await cup.view()).results
  await cup.refused('stale', 'voidResult', { result: typed.id, voided: false })
  await cup.refused('not-found', 'voidResult', { result: 99, voided: true })

  for (const { id: result, text } of [typed, withdrawal]) {
    await cup.refused('needs-confirmation', 'voidResult', { result, voided: true })
    await cup.call('voidResult', { result, voided: true, confirmed: true })
    expect(await cup.champions()).toEqual([])
    expect((await clubLog(club))[0]).toBe(`The Cup: voided "${text}"`)
    await cup.call('voidResult', { result, voided: false })
    expect(await cup.champions()).toEqual(['Bo'])
  }
})

test('a withdrawal still holds when the retirement that it caused is voided', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'])
  const game = await playOn(club, await cup.start('Ann', 'Bo'), 2)
  await cup.withdraw('Ann')
  await club.refused('needs-confirmation', 'voidGame', { game: game.id, voided: true })
  await club.call('voidGame', { game: game.id, voided: true, confirmed: true })
  expect(await ratings(club)).toEqual({})
  expect(await cup.champions()).toEqual(['Bo'])
})

test('a ladder and its ratings become what they would have been without the result', async () => {
  async function season(results) {
    const club = openClub()
    const ladder = await openEvent(club, 'ladder', FOUR)
    for (const [winner, loser] of results) {
      await ladder.challenge(winner, loser)
      await ladder.beat(winner, loser)
    }
    await ladder.call('endSeason')
    const state = async () => [await ladder.rungs(), await ladder.champions(), await ratings(club)]
    return { ladder, state }
  }
  const later = [
    ['Cy', 'Ann'],
    ['Bo', 'Ann'],
  ]
  const { ladder, state } = await season([['Di', 'Ann'], ...later])
  const whole = await state()
  const result = (await ladder.view()).results.at(-1).id

  await ladder.call('voidResult', { result, voided: true, confirmed: true })
  expect(await state()).toEqual(await (await season(later)).state())
  expect(await ladder.champions()).toEqual(['Cy'])
  await ladder.call('voidResult', { result, voided: false, confirmed: true })
  expect(await state()).toEqual(whole)
})

test('a score is corrected without losing the matches played after it', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', FOUR, {
    terms: tennisTerms({ format: 'set' }),
  })
  const slip = await cup.type('Ann', 'Di', '6-4')
  await cup.beat('Bo', 'Cy')
  const final = await cup.beat('Ann', 'Bo')
  const before = await ratings(club)
  const restoring = { game: final.id, voided: false }

  await cup.call('voidResult', { result: slip.id, voided: true, confirmed: true })
  const upset = await cup.type('Di', 'Ann', '6-3')
  await club.refused('cannot-restore', 'voidGame', restoring)
  await cup.call('voidResult', { result: upset.id, voided: true })
  const right = await cup.type('Ann', 'Di', '6-3')
  await club.call('voidGame', restoring)
  expect([await cup.champions(), await ratings(club)]).toEqual([['Ann'], before])
  expect(
    await cup.refused('needs-confirmation', 'voidResult', { result: right.id, voided: true }),
  ).toMatch('Ann beat Bo')
})

test("a void asks first if it would change a season's champion", async () => {
  const ladder = await openEvent(openClub(), 'ladder', ['Ann', 'Bo'])
  await ladder.challenge('Bo', 'Ann')
  const voiding = { result: (await ladder.type('Bo', 'Ann')).id, voided: true }
  await ladder.call('endSeason')
  expect(await ladder.refused('needs-confirmation', 'voidResult', voiding)).toBe(
    'That would make Ann champion of The Cup',
  )
  await ladder.call('voidResult', { ...voiding, confirmed: true })
  expect(await ladder.champions()).toEqual(['Ann'])
})

test.each(['round-robin', 'single-elimination'])(
  'in a %s, a void asks before it makes a walkover',
  async (kind) => {
    const cup = await openEvent(openClub(), kind, FOUR)
    const { id: result } = await cup.type('Ann', 'Di')
    await cup.withdraw('Ann')
    expect(await cup.refused('needs-confirmation', 'voidResult', { result, voided: true })).toMatch(
      'that would also give Di a walkover against Ann',
    )
  },
)

test('a void asks before it takes a title away, from an event or from History', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'])
  const { id: game } = await cup.beat('Ann', 'Bo')
  expect(await club.refused('needs-confirmation', 'voidGame', { game, voided: true })).toBe(
    'Ann would no longer be champion of The Cup',
  )
})

test('of two withdrawals by one entrant, only one can stand', async () => {
  const cup = await openEvent(openClub(), 'round-robin', FOUR)
  const withdrawal = async () => {
    await cup.withdraw('Ann')
    return (await cup.view()).results[0].id
  }
  const first = await withdrawal()
  await cup.call('voidResult', { result: first, voided: true })
  const second = await withdrawal()
  await cup.refused('cannot-restore', 'voidResult', { result: first, voided: false })
  await cup.call('voidResult', { result: second, voided: true })
  await cup.call('voidResult', { result: first, voided: false })
  await cup.refused('cannot-restore', 'voidResult', { result: second, voided: false })
})
