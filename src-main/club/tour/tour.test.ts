import { expect, test } from 'vitest'
import { playThrough } from '../../rules/played'
import { review } from '../../rules/tennis/review'
import { advise } from '../../rules/tennis/solver'
import { TOUR } from '../../rules/tennis/tour/rivals'
import { at, idOf, openClub, playOn } from '../../testing/club'
import { exported, imported } from '../../testing/files'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'

const plan = (rival, names, choices = {}) => ({
  rival,
  players: names.map((name) => ({ name, style: 'slicer' })),
  held: true,
  format: 'tiebreak',
  ...choices,
})

const wonBy = ({ seats }) => seats.some(({ rival, place }) => !rival && place === 1)

/** Tries until the rival loses. `first` is done to each match before it is played. */
async function beat(club, rival, names, first = async (view) => view) {
  for (;;) {
    const view = await playOn(club, await first(await club.call('startTour', plan(rival, names))))
    if (wonBy(view)) return view
  }
}

const nextFor = async (club, ...names) =>
  (await club.call('tour', { names })).find(({ beaten }) => !beaten)?.id

const retire = (club, view) =>
  club.call('giveUp', { ...at(view), seat: view.seats.findIndex(({ rival }) => !rival) })

test('the cards tell of a habit only to those who have finished a match against it', async () => {
  const club = openClub()
  const start = (name) => club.call('startTour', plan('tortoise', [name], { held: false }))
  async function habitsShownTo(name) {
    let view = await start(name)
    while (view.seats[view.toPlay].rival) view = await playOn(club, view, 1)
    return view.board.turn.options.flatMap(({ leaves }) => leaves.map(({ habit }) => habit))
  }
  expect(await habitsShownTo('Ann')).toEqual([])
  await playOn(club, await start('Ann'))
  expect(await habitsShownTo('Ann')).toContain('slice')
  expect(await habitsShownTo('Bo')).toEqual([])
})

test('hints and reviews reckon with a habit from the second match on', async () => {
  const club = openClub()
  async function meet() {
    let view = await club.call('startTour', plan('tortoise', ['Ann'], { held: false }))
    while (view.seats[view.toPlay].rival) view = await playOn(club, view, 1)
    const hint = await club.call('tennisHint', at(view))
    const { setup, moves } = await exported(club, { game: view.id })
    const plainHint = advise(playThrough('tennis', setup, moves).state)
    const { id: game } = await playOn(club, view)
    const plainReview = review(setup, (await exported(club, { game })).moves)
    const reviewed = await club.call('tennisReview', { game })
    return [
      hint.moves[0].win - plainHint.moves[0].win,
      reviewed.split.luck - plainReview.split.luck,
    ]
  }
  expect(await meet()).toEqual([0, 0])
  const [hinted, luck] = await meet()
  expect(hinted).toBeGreaterThan(0)
  expect(luck).not.toBe(0)
})

test('a match that version 1.1 left unfinished meets the rivals that it began with', async () => {
  const club = await openFilledClub(folderWithFixture('version-2'))
  const notes = async () => (await club.call('tour', { names: ['Ann', 'Bo'] }))[0].notes
  const start = () => club.call('startTour', plan('tortoise', ['Ann', 'Bo']))
  const levels = ({ seats }) => seats.flatMap(({ level }) => level ?? [])
  const old = await start()
  expect([old.started, old.board.setup.tourEdition]).toEqual([true, undefined])
  expect(levels(old)).toEqual(['rookie', 'pro'])
  await playOn(club, old)
  const fresh = await start()
  expect([fresh.board.setup.tourEdition, ...levels(fresh)]).toEqual([2, 'regular', 'regular'])
  expect((await notes()).tell).toContain('Straight')
})

test('a file keeps the edition, and is the same game without it', async () => {
  const [home, away] = [openClub(), openClub()]
  const { id: game } = await playOn(home, await home.call('startTour', plan('tortoise', ['Ann'])))
  const record = await exported(home, { game })
  const { tourEdition, ...setup } = record.setup
  expect([record.version, tourEdition]).toEqual([2, 2])
  await imported(away, record)
  await imported(away, { ...record, setup })
  const { games } = await away.call('history', {})
  expect(games).toHaveLength(1)
  expect((await exported(away, { game: 1 })).setup).toEqual(record.setup)
})

test('rivals are met in order, and the last brings the trophy', { timeout: 120_000 }, async () => {
  const club = openClub()
  expect(await club.refused('not-allowed', 'startTour', plan(TOUR[1], ['Ann']))).toBe(
    'Beat Old Mossback first',
  )
  const trophies = []
  let view
  for (const rival of TOUR) {
    expect(await nextFor(club, 'Ann')).toBe(rival)
    view = await beat(club, rival, ['Ann'])
    trophies.push(view.earned.flatMap(({ trophies = [] }) => trophies.map(({ id }) => id)))
  }
  expect(trophies.findIndex((ids) => ids.includes('grand-tour'))).toBe(7)
  expect(trophies.flat()).not.toContain('clean-sweep')
  expect(await club.call('tourResult', { game: view.id })).toMatchObject({ won: true, next: null })
  const { computers } = await club.call('profile', { player: await idOf(club, 'Ann') })
  expect(computers.map(({ rival, look, won }) => [rival, look.face, won])).toEqual(
    TOUR.map((rival) => [rival, rival, 1]),
  )
})

test('a loss gives away the habit, and a match under way is returned to', async () => {
  const club = openClub()
  const view = await club.call('startTour', plan('tortoise', ['Ann']))
  expect((await club.call('startTour', plan('tortoise', ['Ann']))).id).toBe(view.id)
  const first = async () => (await club.call('tour', { names: ['ann'] }))[0]
  expect(await first()).toMatchObject({ notes: null, unfinished: view.id })
  await retire(club, view)
  expect(await first()).toMatchObject({
    beaten: false,
    unfinished: null,
    record: { won: 0, lost: 1 },
    notes: { habit: expect.stringContaining('Slice') },
  })
  await club.refused('not-allowed', 'rematch', { game: view.id })
})

test("a pair's progress is their own, in either order", async () => {
  const club = openClub()
  const { seats } = await beat(club, 'tortoise', ['Ann', 'Bo'])
  expect(seats.flatMap(({ rival }) => rival ?? [])).toEqual(['tortoise', 'chameleon'])
  expect(await nextFor(club, 'Bo', 'Ann')).toBe('chameleon')
  expect(await nextFor(club, 'Ann')).toBe('tortoise')
  expect(await nextFor(club, 'Ann', 'Cy')).toBe('tortoise')
})

test('progress follows a void, a rename and a merge', async () => {
  const club = openClub()
  const { id: game } = await beat(club, 'tortoise', ['Ann'])
  await club.call('voidGame', { game, voided: true })
  expect(await nextFor(club, 'Ann')).toBe('tortoise')
  await club.call('voidGame', { game, voided: false })
  const player = await idOf(club, 'Ann')
  await club.call('renamePlayer', { player, name: 'Annie' })
  expect(await nextFor(club, 'Annie')).toBe('chameleon')
  const [{ id: into }] = await club.call('addPlayers', { names: ['Bo'] })
  await club.call('mergePlayers', { player, into })
  expect(await nextFor(club, 'Bo')).toBe('chameleon')
  expect((await club.call('lastTourParty')).players).toEqual([{ name: 'Bo', style: 'slicer' }])
})

test('a win with the coach does not count', async () => {
  const club = openClub()
  const { id: game } = await beat(club, 'tortoise', ['Ann'], async (view) => {
    await club.call('winChance', at(view))
    return view
  })
  expect(await club.call('tourResult', { game })).toMatchObject({
    won: true,
    uncounted: 'assisted',
    next: { id: 'tortoise' },
  })
})

test('a win from a file keeps its rival, and does not count', async () => {
  const [home, away] = [openClub(), openClub()]
  const { id: game } = await beat(home, 'tortoise', ['Ann'])
  await imported(away, await exported(home, { game }))
  const { seats } = await away.call('openGame', { game: 1 })
  expect(seats.find(({ level }) => level)).toMatchObject({
    rival: 'tortoise',
    look: { face: 'tortoise' },
  })
  expect(await nextFor(away, 'Ann')).toBe('tortoise')
})

test('a short set under the original rules is a version 1 file', async () => {
  const club = openClub()
  const original = plan('tortoise', ['Ann'], { held: false, format: 'short-set' })
  const { id: game } = await playOn(club, await club.call('startTour', original), 10)
  const { version, seats } = await exported(club, { game })
  expect(version).toBe(1)
  expect(seats).toContainEqual({ kind: 'computer', level: 'regular', rival: 'tortoise' })
})

test("a player with a rival's name can be told from them", async () => {
  const { seats } = await openClub().call('startTour', plan('tortoise', ['Old Mossback']))
  expect(seats.map(({ name }) => name).sort()).toEqual(['Old Mossback', 'Old Mossback (rival)'])
})

test('a retired player leaves the last party', async () => {
  const club = openClub()
  await club.call('startTour', plan('tortoise', ['Ann', 'Bo']))
  await club.call('retirePlayer', { player: await idOf(club, 'Bo'), retired: true })
  expect((await club.call('lastTourParty')).players).toMatchObject([{ name: 'Ann' }])
})

test('a match under way stays open when the win that led to it is voided', async () => {
  const club = openClub()
  const won = await beat(club, TOUR[0], ['Ann'])
  const { id } = await club.call('startTour', plan(TOUR[1], ['Ann']))
  await club.call('voidGame', { game: won.id, voided: true })
  const [first, second] = await club.call('tour', { names: ['Ann'] })
  expect([first, second]).toMatchObject([{ beaten: false }, { open: true, unfinished: id }])
})
