import { expect, test } from 'vitest'
import { idOf, openClub, tennisPlan } from '../../testing/club'
import { openEvent, tennisTerms } from '../../testing/events'

const stylesIn = ({ seats, board }) =>
  Object.fromEntries(seats.map(({ name }, seat) => [name, board.setup.styles?.[seat].name]))

test.each(['round-robin', 'games-night'])('a %s plays the styles last chosen', async (kind) => {
  const club = openClub()
  const casual = { styles: ['slicer', 'baseliner'], toss: true }
  await club.call('startTennis', tennisPlan(['Ann', 'Bo'], casual))
  const player = await idOf(club, 'Bo')
  await club.call('setStyle', { player, style: 'big-server' })
  await club.refused('not-found', 'setStyle', { player, style: 'lobber' })

  const styled = await openEvent(club, kind, ['Ann', 'Bo'], {
    terms: tennisTerms({ styles: true }),
  })
  expect(stylesIn(await styled.start('Ann', 'Bo'))).toEqual({ Ann: 'Slicer', Bo: 'Big Server' })
  const plain = await openEvent(club, kind, ['Ann', 'Bo'])
  expect((await plain.start('Ann', 'Bo')).board.setup.styles).toBeUndefined()
})
