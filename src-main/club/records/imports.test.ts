import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openClub } from '../../testing/club'
import { ditheringRun, dropOf, exported, imported, record } from '../../testing/files'

const many = (count) =>
  Array.from({ length: count }, (_, id) => record([`Player ${id % 7}`, 'Bo'], { id: `${id}` }))
const begun = (game) => ({ ...game, moves: game.moves.slice(0, 1) })

test('copies are known however far apart they lie in the files, and every game is summed', async () => {
  const club = openClub()
  const games = many(200)
  const records = [begun(games[199]), ...games, begun(games[3]), games[70]]
  expect(await imported(club, records)).toEqual({ added: 200, updated: 0, known: 3, reserved: 0 })
  expect(await exported(club)).toMatchObject(games)

  const oneByOne = openClub()
  for (const game of [games[199], ...games.slice(0, -1)]) await imported(oneByOne, [game])
  for (const table of ['records', 'pairings', 'strokes'])
    expect(club.dump()[table]).toEqual(oneByOne.dump()[table])
  expect(club.dump().pairings.reduce((sum, { played }) => sum + played, 0)).toBe(400)
})

test('what is imported is what was checked, whatever has become of the file', async () => {
  const club = openClub()
  await imported(club, many(2))
  await exported(club)
  const other = openClub()
  other.world.picked = club.world.picked
  await other.call('openFiles', {})
  writeFileSync(club.world.picked, JSON.stringify(many(5)))
  expect((await other.call('importOpened')).added).toBe(2)
})

test('a game that has come to the club since the check is not added again', async () => {
  const club = openClub()
  const games = many(3)
  await club.call('openFiles', dropOf(games))
  const { pendingImport } = club.services
  const checked = pendingImport.checked()
  await imported(club, [games[0], begun(games[1])])
  pendingImport.keep(checked, [])
  expect(await club.call('importOpened')).toEqual({ added: 1, updated: 1, known: 1, reserved: 0 })
})

test('a run with no first round can be opened, but stops the whole import', async () => {
  const club = openClub()
  const undealt = { ...(await ditheringRun(club)), moves: [] }
  await club.call('openFiles', dropOf([...many(2), undealt]))
  expect(await club.refused('bad-file', 'importOpened')).toBe(
    'record 3: the run has no first round',
  )
})
