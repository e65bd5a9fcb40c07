import { expect, test } from 'vitest'
import { openClub, playOn, sitter } from '../../testing/club'
import { clubLog, openEvent, tennisTerms } from '../../testing/events'

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed']
const rookie = { kind: 'computer', level: 'rookie' }
const joining = (name) => ({ members: [sitter(name)] })
const rounds = async (event, brief?) =>
  (await event.call('event', { brief })).tournament.sections.flatMap((section) => section.rounds)

test("latecomers take the byes from the lowest seed's up, and no match is renumbered", async () => {
  const cup = await openEvent(openClub(), 'single-elimination', FIVE)
  const line = await cup.type('Di', 'Ed')
  for (const name of ['Flo', 'Gus', 'Hal']) await cup.join(name)
  expect((await cup.open()).sort()).toEqual(['Ann v Hal', 'Bo v Gus', 'Cy v Flo'])
  expect((await cup.view()).results).toEqual([line])
  expect(await cup.refused('not-allowed', 'joinEvent', joining('Ivy'))).toMatch(/draw is full/)
})

test('a bye whose next match has begun is passed over, until it is too late', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', FIVE)
  await playOn(club, await cup.start('Bo', 'Cy'), 1)
  await cup.type('Di', 'Ed')
  await cup.start('Ann', 'Di')
  await cup.join('Flo')
  expect(await cup.open()).toEqual(['Ann v Flo', 'Bo v Cy'])
  expect(await club.call('unfinishedGames')).toHaveLength(1)
  const why = await cup.refused('not-allowed', 'joinEvent', joining('Gus'))
  expect(why).toBe('It is too late to join: the match after each bye has begun')
  expect((await cup.view()).noJoining).toBe(why)
})

test("a bye is also closed by play that follows from it in the losers' bracket", async () => {
  const cup = await openEvent(openClub(), 'double-elimination', FIVE)
  await cup.type('Di', 'Ed')
  await cup.type('Bo', 'Cy')
  await cup.type('Cy', 'Ed')
  await cup.refused('not-allowed', 'joinEvent', joining('Flo'))
})

test('a void result cannot be restored over a latecomer', async () => {
  const cup = await openEvent(openClub(), 'single-elimination', FIVE)
  const { id: result } = await cup.type('Bo', 'Cy')
  await cup.call('voidResult', { result, voided: true })
  await cup.join('Flo')
  await cup.refused('cannot-restore', 'voidResult', { result, voided: false, confirmed: true })
})

test('a latecomer to a round robin plays whoever was to sit out, even after the end', async () => {
  const league = await openEvent(openClub(), 'round-robin', ['Ann', 'Bo', 'Cy'])
  await league.type('Ann', 'Bo')
  await league.withdraw('Cy')
  expect(await league.champions()).toEqual(['Ann'])
  await league.refused('already-entered', 'joinEvent', joining('Cy'))
  await league.refused('already-entered', 'joinEvent', joining('ann'))
  await league.join('Di')
  expect(await league.champions()).toEqual([])
  expect((await league.open()).sort()).toEqual(['Ann v Di', 'Bo v Di'])
  for (const { matches } of await rounds(league)) {
    expect(new Set(matches.flatMap(({ slots }) => slots.map((one) => one.entrant))).size).toBe(4)
  }
})

test('a late computer gets a name of its own, and 64 is the limit', async () => {
  const names = Array.from({ length: 62 }, (_, index) => `Player ${index}`)
  const league = await openEvent(openClub(), 'round-robin', [...names, rookie])
  await league.join(rookie)
  expect((await league.view()).entrants.at(-1).name).toBe('Rookie 2')
  await league.refused('bad-entrants', 'joinEvent', joining('Ann'))
})

test('one of a pair is replaced, until the pair has played', async () => {
  const club = openClub()
  const pairs = ['Ann Bo', 'Cy Di', 'Ed Flo'].map((pair) => pair.split(' '))
  const cup = await openEvent(club, 'round-robin', pairs, {
    terms: tennisTerms({ mode: 'doubles' }),
  })
  await cup.start('Ann & Bo', 'Cy & Di')
  await cup.replace('Ann & Bo', 'Gus', 1)
  expect((await clubLog(club))[0]).toBe('The Cup: Gus replaced Bo')
  const game = await playOn(club, await cup.start('Ann & Gus', 'Cy & Di'), 1)
  expect(game.seats.map(({ name }) => name).sort()).toEqual(['Ann', 'Cy', 'Di', 'Gus'])

  const [played, idle] = [await cup.idOf('Cy & Di'), await cup.idOf('Ed & Flo')]
  expect((await cup.view()).replaceable).toEqual([idle])
  expect(
    await cup.refused('not-allowed', 'replaceEntrant', { entrant: played, by: sitter('Bo') }),
  ).toBe('It is too late to replace Cy & Di, who has played')
  await cup.refused('already-entered', 'replaceEntrant', { entrant: idle, by: sitter('Flo') })
})

test("what was entered before a replacement keeps its names, and is never the newcomer's", async () => {
  const cup = await openEvent(openClub(), 'round-robin', FIVE)
  const line = await cup.type('Ann', 'Bo')
  await cup.call('voidResult', { result: line.id, voided: true })
  await cup.replace('Bo', 'Flo')
  await cup.replace('Flo', 'Gus')
  expect(await cup.texts()).toEqual([line.text])
  expect(
    await cup.refused('cannot-restore', 'voidResult', { result: line.id, voided: false }),
  ).toBe('Bo has been replaced since then')
})

test('a change of format leaves alone what has begun, and its corrections', async () => {
  const club = openClub()
  const terms = tennisTerms({ format: 'short-set' })
  const cup = await openEvent(club, 'round-robin', FIVE, { terms })
  const line = await cup.type('Ann', 'Bo', '4-2')
  await playOn(club, await cup.start('Cy', 'Di'), 1)
  await cup.start('Ann', 'Ed')
  await cup.call('changeFormat', { format: 'set' })
  expect((await cup.start('Ann', 'Ed')).board.setup.format).toBe('set')
  await cup.correct(line, 'Ann', '4-1')
  await cup.type('Cy', 'Di', '4-0')
  await cup.type('Ann', 'Cy', '6-4')
  await cup.refused('malformed', 'changeFormat', { roundCap: 3 })
})

test('an event is renamed everywhere', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'round-robin', FIVE)
  await cup.beat('Ann', 'Bo')
  await cup.refused('bad-name', 'renameEvent', { name: ' ' })
  await cup.call('renameEvent', { name: ' Friday cup ' })
  expect((await club.call('history', {})).games[0].event.name).toBe('Friday cup')
})

test('undoing a departure gives back the rung, whatever has happened since', async () => {
  const ladder = await openEvent(openClub(), 'ladder', FIVE)
  const undo = async (name) => ({ entrant: await ladder.idOf(name) })
  await ladder.challenge('Bo', 'Ann')
  await ladder.withdraw('Bo')
  await ladder.withdraw('Cy')
  await ladder.challenge('Ed', 'Di')
  await ladder.type('Ed', 'Di')
  await ladder.call('undoLeaving', await undo('Bo'))
  await ladder.call('undoLeaving', await undo('Cy'))
  expect(await ladder.rungs()).toEqual(['Ann', 'Bo', 'Cy', 'Ed', 'Di'])
  expect(await ladder.open()).toEqual([])
  await ladder.refused('not-allowed', 'undoLeaving', await undo('Bo'))
  await ladder.withdraw('Bo')
  await ladder.call('endSeason')
  await ladder.refused('event-over', 'undoLeaving', await undo('Bo'))
})

test('a tie shows its own table, and the figure that parts it', async () => {
  const terms = tennisTerms({ format: 'short-set' })
  const league = await openEvent(openClub(), 'round-robin', ['Ann', 'Bo', 'Cy'], { terms })
  await league.type('Ann', 'Bo', '4-2')
  await league.type('Bo', 'Cy', '4-0')
  await league.type('Cy', 'Ann', '4-1')
  const [{ rows, decidedBy }] = (await league.view()).tournament.ties
  expect(decidedBy).toEqual(['games'])
  expect(rows.map(({ marks }) => marks.games)).toEqual([2, -1, -1])
  expect(rows[0].entrant).toBe(await league.idOf('Bo'))
})

test('a brief view has the latest results, and the rounds asked for', async () => {
  const names = Array.from({ length: 12 }, (_, index) => `Player ${index}`)
  const league = await openEvent(openClub(), 'round-robin', names)
  for (const { fixture, sides } of (await league.view()).fixtures.slice(0, 13)) {
    await league.call('typeResult', { fixture, winner: sides[0][0], score: '' })
  }
  const [whole, brief] = [await league.view(), await league.call('event', { brief: {} })]
  expect(brief).toMatchObject({ results: whole.results.slice(0, 10), moreResults: true })
  expect(brief.fixtures).toEqual(whole.fixtures.slice(0, 11))
  const drawn = async (brief) =>
    (await rounds(league, brief)).flatMap(({ name, matches }) => (matches.length ? name : []))
  expect(await drawn({})).toEqual(['Round 3', 'Round 4'])
  expect(await drawn({ round: 99 })).toEqual(['Round 10', 'Round 11'])
})

test('those level on rating are seeded by lot', async () => {
  const club = openClub()
  const tops = new Set()
  for (let draw = 0; draw < 30; draw++) {
    const cup = await openEvent(club, 'ladder', FIVE, { seeding: 'rating' })
    tops.add((await cup.rungs())[0])
  }
  expect(tops).toEqual(new Set(FIVE))
})
