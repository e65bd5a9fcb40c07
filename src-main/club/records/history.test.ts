import { join } from 'node:path'
import { expect, test } from 'vitest'
import { connect } from '../../store/database/open'
import { at, idOf, openClub, playOn, sitter, win } from '../../testing/club'
import { clubLog, openEvent, tennisTerms } from '../../testing/events'
import { imported, record } from '../../testing/files'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'

/** Ann gives up with the higher score. */
async function raceGivenUp(club) {
  const seats = ['Ann', 'Cy'].map((name) => ({ who: sitter(name), hero: 'bea' }))
  let view = await club.call('startRun', { seats, seed: 'P7W2-WDW4' })
  while (view.board.seats[0].score <= view.board.seats[1].score) view = await playOn(club, view, 1)
  view = await club.call('giveUp', { ...at(view), seat: 0 })
  while (!view.over) {
    const move = view.board.phase === 'reward' ? { reward: 0 } : { end: true }
    view = await club.call('playRun', { ...at(view), move })
  }
  return view
}

test("a race's scores go in the order of its places, as its names do", async () => {
  const club = openClub()
  const { id, seats } = await raceGivenUp(club)
  const [ann, cy] = seats.map(({ score }) => score)
  expect(ann).toBeGreaterThan(cy)
  expect((await club.call('history', {})).games[0].summary).toBe(`${cy}-${ann}`)
  await club.call('voidGame', { game: id, voided: true })
  expect(await clubLog(club)).toEqual([`Voided the game of Cy, Ann (${cy}-${ann})`])
})

test.each([
  [{}, '24-78'],
  [{ rules: 'adventure', rank: 2 }, 'Adventure rank 2: 24-78'],
])('so do those of a race that version 1.1 stored, with %o', async (setup, summary) => {
  const folder = folderWithFixture('version-2/events')
  const old = connect(join(folder, 'club.sqlite'))
  const game = old.value(`SELECT id FROM games WHERE mode = 'race' AND result_no`)
  const sql = `UPDATE games SET summary = '78-24', setup = json_patch(setup, ?) WHERE id = ?`
  old.run(sql, JSON.stringify(setup), game)
  old.run(
    'UPDATE seats SET score = 78, place = 2, gave_up = 1 WHERE game_id = ? AND seat = 0',
    game,
  )
  old.run('UPDATE seats SET score = 24, place = 1 WHERE game_id = ? AND seat = 1', game)
  old.close()
  const { games } = await (await openFilledClub(folder)).call('history', {})
  expect(games.find(({ id }) => id === game).summary).toBe(summary)
})

test("the club log words new lines from their facts, above an earlier release's own words", async () => {
  const folder = folderWithFixture('version-2/events')
  const old = connect(join(folder, 'club.sqlite'))
  const before = old.all('SELECT text FROM club_log ORDER BY id DESC').map(({ text }) => text)
  old.close()
  expect(before).not.toEqual([])
  const club = await openFilledClub(folder)
  const { id: game } = await win(club, ['Yan', 'Zoe'])
  await club.call('voidGame', { game, voided: true })
  expect(await clubLog(club)).toEqual(['Voided the game of Yan, Zoe (0-0 retired)', ...before])
  expect(JSON.stringify(club.dump().club_log.at(-1))).not.toContain('Voided')
})

test('imported matches are in the record that Players shows', async () => {
  const club = openClub()
  await imported(club, record(['Ann', 'Bo']))
  await win(club, ['Bo', 'Ann'])
  const records = await club.call('tennisRecords')
  expect(records[await idOf(club, 'Ann')]).toEqual({ played: 2, won: 1, lost: 1 })
})

test("a game's page says why it cannot be restored, in the words of the refusal", async () => {
  const club = openClub()
  const cup = await openEvent(club, 'round-robin', ['Ann', 'Bo', 'Cy'])
  const noRestore = async ({ id }) => (await club.call('gamePage', { game: id })).noRestore
  const refusal = ({ id }) =>
    club.refused('cannot-restore', 'voidGame', { game: id, voided: false })

  const overruled = await cup.beat('Ann', 'Bo')
  await cup.correct((await cup.view()).results[0], 'Bo', '', true)
  expect(await noRestore(overruled)).toBe(await refusal(overruled))

  const replayed = await cup.beat('Ann', 'Cy')
  await club.call('voidGame', { game: replayed.id, voided: true, confirmed: true })
  expect(await noRestore(replayed)).toBeNull()
  await cup.beat('Cy', 'Ann')
  expect(await noRestore(replayed)).toBe(await refusal(replayed))
})

test("a typed result and someone's run of today have a page, with no moves", async () => {
  const club = openClub()
  const terms = tennisTerms({ format: 'set', countTyped: true })
  const cup = await openEvent(club, 'round-robin', ['Ann', 'Bo', 'Cy'], { terms })
  await cup.type('Ann', 'Bo', '6-4')
  const [{ gameId }] = (await club.call('profile', { player: await idOf(club, 'Ann') })).form
  expect(await club.call('gamePage', { game: gameId })).toMatchObject({
    game: { typed: true, summary: '6-4' },
    view: null,
  })

  const { id: game } = await playOn(club, await club.call('startDaily', { name: 'Ann' }))
  const fromEnd = () => club.call('gamePage', { game, fromEndCard: true })
  expect((await fromEnd()).view).toMatchObject({ id: game })
  expect((await club.call('gamePage', { game })).view).toBeNull()
  await club.call('startDaily', { name: 'Bo' })
  expect(await fromEnd()).toMatchObject({ game: { seed: null }, view: null })
})

test('the club knows which of its leaderboards have anyone on them', async () => {
  const club = openClub()
  const inUse = () => club.call('boardsInUse')
  expect(await inUse()).toEqual({ wins: [], ratings: [], scores: [], daily: false })
  await win(club, ['Ann', 'Bo', 'Cy', 'Di'])
  const seats = [{ who: sitter('Ann'), hero: 'bea' }]
  await playOn(club, await club.call('startRun', { seats, rules: 'adventure' }))
  await playOn(club, await club.call('startDaily', { name: 'Ann' }))
  expect(await inUse()).toEqual({
    wins: ['people', 'all'],
    ratings: ['doubles'],
    scores: [{ rank: 1, edition: 2 }],
    daily: true,
  })
})

test('the club log names a pair as the screens do, whatever their seats', async () => {
  const club = openClub()
  const terms = tennisTerms({ mode: 'doubles' })
  const cup = await openEvent(
    club,
    'round-robin',
    [
      ['Di', 'Bo'],
      ['Cy', 'Ann'],
    ],
    { terms },
  )
  const { id: game } = await cup.beat('Bo & Di', 'Ann & Cy')
  await club.call('voidGame', { game, voided: true, confirmed: true })
  await cup.type('Ann & Cy', 'Bo & Di')
  expect(await clubLog(club)).toEqual([
    'The Cup: Ann & Cy beat Bo & Di (typed in)',
    expect.stringContaining('Voided the game of Bo & Di, Ann & Cy ('),
  ])
})

test("a game's page has the changes of rating that its end card had", async () => {
  const club = openClub()
  const { id: game, earned } = await win(club, ['Ann', 'Bo'], { rated: true })
  await win(club, ['Bo', 'Ann'], { rated: true })
  const { view } = await club.call('gamePage', { game })
  expect(view.earned).toEqual(earned.map(({ rating }) => ({ rating })))
  expect(view.earned.map(({ rating }) => Math.sign(rating.change))).toEqual([1, -1])
})
