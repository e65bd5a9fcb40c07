import { expect, test } from 'vitest'
import { at, openClub, tennisPlan } from '../../testing/club'

const finish = (club, view) => club.call('giveUp', { ...at(view), seat: 0 })

test('three matches have three pairings, and everyone keeps their name, face and style', async () => {
  const club = openClub()
  const styles = (await club.call('catalogue')).styles.slice(0, 4).map(({ id }) => id)
  const views = [
    await club.call('startTennis', tennisPlan(['Ann', null, null, 'Bo'], { styles, held: true })),
  ]
  while (views.length < 4)
    views.push(await club.call('swapPartners', { game: (await finish(club, views.at(-1))).id }))

  const partnerOfAnn = ({ seats }) =>
    seats[(seats.findIndex(({ name }) => name === 'Ann') + 2) % 4].name
  expect(views.map(partnerOfAnn)).toEqual(['Guest 2', 'Guest 1', 'Bo', 'Guest 2'])
  const kits = ({ seats, board }) =>
    Object.fromEntries(
      seats.map(({ name, look }, seat) => [name, [look, board.setup.styles[seat]]]),
    )
  for (const view of views) {
    expect(kits(view)).toEqual(kits(views[0]))
    expect(view.board.held).toHaveLength(4)
  }
})

test('only a finished doubles has partners to swap', async () => {
  const club = openClub()
  const doubles = await club.call('startTennis', tennisPlan([null, null, null, null]))
  await club.refused('not-allowed', 'swapPartners', { game: doubles.id })
  const singles = await finish(club, await club.call('startTennis', tennisPlan([null, null])))
  await club.refused('not-allowed', 'swapPartners', { game: singles.id })
})
