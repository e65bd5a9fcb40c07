import fc from 'fast-check'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MEMBER_FACES, SHIRTS, withLooks } from '#shared/looks'
import { LEVELS } from '#shared/tennis/coach'
import { connect } from '../../store/database/open'
import { at, idOf, openClub, tennisPlan } from '../../testing/club'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'

const byName = (people) => Object.fromEntries(people.map(({ name, look }) => [name, look]))
const distinct = (people, part) => new Set(people.map(({ look }) => look[part])).size
const computer = (level) => ({ kind: 'computer', level })

async function addPlayers(club, many) {
  const players = []
  for (let number = 0; number < many; number++)
    players.push(...(await club.call('addPlayers', { names: [`Player ${number}`] })))
  return players
}

test('nobody shares a face or a shirt while there is one to spare', async () => {
  const players = await addPlayers(openClub(), MEMBER_FACES.length + 2)
  expect(players.map(({ look }) => look.face)).toEqual([...MEMBER_FACES, 'dog', 'rabbit'])
  expect(distinct(players.slice(0, SHIRTS.length), 'shirt')).toBe(SHIRTS.length)
})

test('a face that was given up is handed out again, and one that was chosen is not', async () => {
  const club = openClub()
  const [{ id: player }] = await addPlayers(club, 1)
  await club.call('setLook', { player, face: 'rabbit', shirt: 'blue' })
  const { seats } = await club.call('startTennis', tennisPlan(['Ann', 'Bo']))
  expect(byName(seats)).toEqual({
    Ann: { face: 'dog', shirt: 'red' },
    Bo: { face: 'bear', shirt: 'yellow' },
  })
})

test("a retired player's face is the last to be handed out, and the first to be shared", async () => {
  const club = openClub()
  const players = await addPlayers(club, MEMBER_FACES.length - 1)
  await club.call('retirePlayer', { player: players[4].id, retired: true })
  expect((await club.call('addPlayers', { names: ['Ann'] }))[0].look.face).toBe('sloth')
  expect((await club.call('addPlayers', { names: ['Bo'] }))[0].look.face).toBe('penguin')
})

test('a chosen look shows in past games, and outlasts a new name and a merge', async () => {
  const club = openClub()
  const past = await club.call('startTennis', tennisPlan(['Ann', null]))
  await club.call('giveUp', { ...at(past), seat: 1 })
  const look = { face: 'axolotl', shirt: 'green' }
  const [{ id: kept }] = await club.call('addPlayers', { names: ['Annie'] })
  await club.call('setLook', { player: kept, ...look })
  await club.call('renamePlayer', { player: kept, name: 'Anne' })
  await club.call('mergePlayers', { player: await idOf(club, 'Ann'), into: kept })
  expect((await club.call('profile', { player: kept })).look).toEqual(look)
  expect((await club.call('history', {})).games[0].seats[0]).toMatchObject({ name: 'Anne', look })
})

test("a computer's face, a rival's and an unknown shirt or player are refused", async () => {
  const club = openClub()
  const [{ id: player, look }] = await addPlayers(club, 1)
  for (const wrong of [{ face: 'champion' }, { face: 'goat' }, { shirt: 'tartan' }])
    await club.refused('malformed', 'setLook', { player, ...look, ...wrong })
  await club.refused('not-found', 'setLook', { player: player + 1, ...look })
})

test('guests and computers keep their looks through a toss and rematches', async () => {
  const club = openClub()
  const names = [null, 'Ann', computer('pro'), null]
  const first = byName((await club.call('startTennis', tennisPlan(names))).seats)
  let view = await club.call('startTennis', tennisPlan(names, { toss: true }))
  for (let match = 0; match < 4; match++) {
    expect(byName(view.seats)).toEqual(first)
    await club.call('giveUp', { ...at(view), seat: view.seats.findIndex(({ level }) => !level) })
    view = await club.call('rematch', { game: view.id })
  }
  expect(distinct(view.seats, 'face')).toBe(4)
})

test("a guest gives way to a player who takes the guest's look", async () => {
  const club = openClub()
  const { id: game, seats } = await club.call('startTennis', tennisPlan(['Ann', null]))
  await club.call('setLook', { player: seats[0].playerId, ...seats[1].look })
  const after = (await club.call('openGame', { game })).seats
  expect(after[0].look).toEqual(seats[1].look)
  expect([distinct(after, 'face'), distinct(after, 'shirt')]).toEqual([2, 2])
})

test('each level has its own face, and two of one level wear different shirts', async () => {
  const club = openClub()
  const table = async (levels) =>
    (await club.call('startTennis', tennisPlan(['Ann', ...levels.map(computer)]))).seats.slice(1)
  for (const level of LEVELS) {
    const seats = await table([level, level, level])
    expect(seats.map(({ look }) => look.face)).toEqual([level, level, level])
    expect(distinct(seats, 'shirt')).toBe(3)
  }
})

test('at any table, in any order, a guest has a face and a shirt to themselves', () => {
  const look = fc.record({
    face: fc.constantFrom(...MEMBER_FACES.slice(-6)),
    shirt: fc.constantFrom(...SHIRTS),
  })
  const seat = fc.record({
    name: fc.string({ minLength: 1 }),
    level: fc.constant(null),
    look: fc.option(look, { nil: undefined }),
  })
  fc.assert(
    fc.property(fc.uniqueArray(seat, { maxLength: 4, selector: ({ name }) => name }), (table) => {
      const seats = withLooks(table)
      expect(withLooks(table.toReversed()).toReversed()).toEqual(seats)
      for (const guest of seats.filter((_, index) => !table[index].look))
        for (const part of ['face', 'shirt'])
          expect(seats.filter(({ look }) => look[part] === guest.look[part])).toEqual([guest])
    }),
  )
})

test("the first release's players each get a look of their own", async () => {
  const club = await openFilledClub(folderWithFixture())
  const players = await club.call('players')
  expect(byName(players)).toEqual({
    Ann: { face: 'dog', shirt: 'red' },
    Bo: { face: 'rabbit', shirt: 'blue' },
    Zoë: { face: 'bear', shirt: 'yellow' },
    漢字: { face: 'raccoon', shirt: 'purple' },
    'Old Hand': { face: 'penguin', shirt: 'teal' },
  })
  expect((await club.call('addPlayers', { names: ['New Hand'] }))[0].look.face).toBe('lion')
})

test('a big club is dealt the looks that it would have been handed one by one', async () => {
  const folder = folderWithFixture()
  const released = connect(join(folder, 'club.sqlite'))
  released.run('UPDATE players SET retired = 0')
  for (let number = 0; number < 40; number++)
    released.run('INSERT INTO players (name, name_key) VALUES (?, ?)', `${number}`, `${number}`)
  released.close()
  const dealt = await (await openFilledClub(folder)).call('players')
  const handed = await addPlayers(openClub(), dealt.length)
  expect(dealt.sort((a, b) => a.id - b.id).map(({ look }) => look)).toEqual(
    handed.map(({ look }) => look),
  )
})
