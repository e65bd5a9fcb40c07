import { expect, test } from 'vitest'
import { idOf, openClub, playOn } from '../../testing/club'
import { DAY, clubLog, openEvent, ratings, tennisTerms } from '../../testing/events'

const FOUR = ['Ann', 'Bo', 'Cy', 'Di']
const terms = tennisTerms({ format: 'short-set' })

const asked = async (event, { id: result }, winner, score) =>
  event.refused('needs-confirmation', 'correctResult', {
    result,
    winner: await event.idOf(winner),
    score,
  })

test.each(['round-robin', 'single-elimination'])(
  'in a %s, the result of someone who has withdrawn is corrected where it stands',
  async (kind) => {
    const club = openClub()
    const cup = await openEvent(club, kind, FOUR, { terms })
    const slip = await cup.type('Ann', 'Di', '4-2')
    await cup.withdraw('Ann')
    club.world.time += DAY
    await cup.correct(slip, 'Ann', '4-1')
    expect((await cup.view()).results).toMatchObject([
      { text: 'Ann withdrew' },
      { id: slip.id, at: slip.at, text: 'Ann beat Di 4-1 (typed in)', typed: { score: '4-1' } },
    ])
    expect((await club.call('clubLog', {}))[0]).toMatchObject({
      at: club.world.time,
      text: 'The Cup: corrected "Ann beat Di 4-2 (typed in)" to "Ann beat Di 4-1 (typed in)"',
    })
  },
)

test('a ladder keeps its order through a correction, even of a result already voided', async () => {
  const ladder = await openEvent(openClub(), 'ladder', [...FOUR, 'Ed'], { terms })
  await ladder.challenge('Di', 'Ann')
  const slip = await ladder.type('Di', 'Ann', '4-2')
  await ladder.challenge('Ed', 'Ann')
  await ladder.type('Ed', 'Ann', '4-0')
  await ladder.call('voidResult', { result: slip.id, voided: true })
  await ladder.correct(slip, 'Di', '4-1')
  expect(await ladder.rungs()).toEqual(['Di', 'Ed', 'Ann', 'Bo', 'Cy'])
  expect((await ladder.view()).results[1]).toMatchObject({ voided: false, typed: { score: '4-1' } })
})

test("a deadline's forfeit gives way to the real result, or goes to the other side", async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FOUR, { terms, ladder: { deadlineDays: 2 } })
  await ladder.challenge('Cy', 'Ann')
  club.world.time += 5 * DAY
  const [forfeit] = (await ladder.view()).results
  await ladder.correct(forfeit, 'Ann', '')
  expect(await ladder.texts()).toEqual(['Ann beat Cy by forfeit'])
  await ladder.correct(forfeit, 'Ann', '4-0')
  expect((await ladder.view()).results).toMatchObject([
    { at: forfeit.at, text: 'Ann beat Cy 4-0 (typed in)' },
  ])
  expect(await ladder.rungs()).toEqual(FOUR)
})

test('a title keeps its date, and changes hands only when that is confirmed', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'], { terms })
  await cup.call('concede', { fixture: 0, loser: await cup.idOf('Bo') })
  const [final] = (await cup.view()).results
  club.world.time += 20 * DAY
  await cup.correct(final, 'Ann', '4-1')
  expect(await asked(cup, final, 'Bo', '4-1')).toBe('That would make Bo champion of The Cup')
  await cup.correct(final, 'Bo', '4-1', true)
  expect(await club.call('events')).toMatchObject([{ endedAt: final.at, champions: ['Bo'] }])
})

test('what falls with a correction comes back when it is undone', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', FOUR, { terms })
  const semi = await cup.type('Ann', 'Di', '4-2')
  await cup.beat('Bo', 'Cy')
  await cup.beat('Ann', 'Bo')
  const state = async () => [await cup.view(), await ratings(club), await club.call('events')]
  const finished = await state()

  expect(await asked(cup, semi, 'Di', '4-2')).toMatch('would also void "Ann beat Bo by retirement"')
  await cup.correct(semi, 'Di', '4-2', true)
  expect(await ratings(club)).toEqual({ Bo: 1516, Cy: 1484 })
  await playOn(club, await cup.start('Di', 'Bo'), 2)

  const { correction } = (await cup.view()).results.at(-1)
  expect(correction.was).toBe(semi.text)
  const undoing = { result: correction.id, voided: true }
  expect(await cup.refused('needs-confirmation', 'voidResult', undoing)).toMatch('drop the game')
  await cup.call('voidResult', { ...undoing, confirmed: true })
  expect(await state()).toEqual(finished)
  expect(await club.call('unfinishedGames')).toEqual([])
})

test('a played game counts for as long as its winner is the one named', async () => {
  const club = openClub()
  const league = await openEvent(club, 'round-robin', FOUR, { terms })
  const game = await playOn(club, await league.start('Ann', 'Bo'))
  const [winner, loser] = game.seats.toSorted((a, b) => a.place - b.place).map(({ name }) => name)
  const [played] = (await league.view()).results
  const records = async () =>
    (await club.call('profile', { player: await idOf(club, winner) })).records
  const before = [await league.view(), await ratings(club), await records()]

  await league.correct(played, winner, played.typed.score === '4-0' ? '4-1' : '4-0')
  expect([await ratings(club), await records()]).toEqual(before.slice(1))

  expect(await asked(league, played, loser, '4-2')).toMatch('out of the records and ratings')
  await league.correct(played, loser, '4-2', true)
  expect([await ratings(club), await records()]).toEqual([{}, []])
  await club.refused('cannot-restore', 'voidGame', { game: game.id, voided: false })

  await league.correct(played, winner, played.typed.score)
  expect([await league.view(), await ratings(club), await records()]).toEqual(before)
})

test('a correction that cannot be right changes nothing, and nor does one sent twice', async () => {
  const club = openClub()
  const league = await openEvent(club, 'round-robin', FOUR, { terms })
  const slip = await league.type('Ann', 'Bo', '4-2')
  const fix = { result: slip.id, winner: await league.idOf('Ann'), score: '4-1' }
  await league.refused('bad-score', 'correctResult', { ...fix, score: '' })
  await league.refused('not-entered', 'correctResult', { ...fix, winner: await league.idOf('Cy') })
  await league.refused('not-found', 'correctResult', { ...fix, result: 99 })
  await league.call('correctResult', fix)
  await league.call('correctResult', fix)
  expect(await clubLog(club)).toHaveLength(2)

  await league.call('voidResult', { result: slip.id, voided: true })
  await league.type('Bo', 'Ann', '4-0')
  await league.refused('cannot-restore', 'correctResult', { ...fix, confirmed: true })
  await league.withdraw('Di')
  const [{ id: result }] = (await league.view()).results
  await league.refused('not-allowed', 'correctResult', { ...fix, result })
})
