import { expect, test } from 'vitest'
import { openClub } from '../../testing/club'

const entrants = (...names) => names.map((name) => [{ kind: 'player', name }])

test('a list of players is added whole or not at all', async () => {
  const club = openClub()
  const added = await club.call('addPlayers', { names: ['Mia', 'Raj'] })
  expect(added.map(({ name }) => name)).toEqual(['Mia', 'Raj'])
  expect(await club.refused('name-taken', 'addPlayers', { names: ['Uma', 'raj'] })).toContain('Raj')
})

test('a list joins an event in its order, whole or not at all', async () => {
  const club = openClub()
  const event = await club.call('createEvent', {
    kind: 'ladder',
    name: 'Ladder',
    seeding: 'hand',
    terms: { mode: 'singles', format: 'game', rules: 'basic', dice: 'app', rated: true },
    entrants: entrants('Mia', 'Raj'),
  })
  await club.refused('already-entered', 'joinMany', { event, entrants: entrants('Uma', 'Mia') })
  await club.call('joinMany', { event, entrants: entrants('Uma', 'Tom') })
  const view = await club.call('event', { event })
  const nameOf = ({ entrant }) => view.entrants.find(({ id }) => id === entrant).name
  expect(view.ladder.rungs.map(nameOf)).toEqual(['Mia', 'Raj', 'Uma', 'Tom'])
})
