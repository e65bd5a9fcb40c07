import { describe, expect, test } from 'vitest'
import { at, idOf, openClub, playOn } from '../../testing/club'
import { openEvent, tennisTerms } from '../../testing/events'

const pairOf = async (club, gone = 'Anne', kept = 'Ann') => ({
  player: await idOf(club, gone),
  into: await idOf(club, kept),
})
const merge = async (club, ...names) => club.call('mergePlayers', await pairOf(club, ...names))
const obstacle = async (club) => (await club.call('planMerge', await pairOf(club))).obstacle
const doubles = { terms: tennisTerms({ mode: 'doubles' }) }

describe('in a tournament', () => {
  test('a withdrawn duplicate stays out, even if its withdrawal is voided', async () => {
    const club = openClub()
    const league = await openEvent(club, 'round-robin', ['Ann', 'Anne', 'Bo'])
    await league.withdraw('Anne')
    await merge(club)
    const [{ id: result }] = (await league.view()).results
    await league.call('voidResult', { result, voided: true, confirmed: true })
    expect(await league.open()).toEqual([expect.stringMatching(/^(Ann v Bo|Bo v Ann)$/)])
    await league.beat('Ann', 'Bo')
    expect(await league.champions()).toEqual(['Ann'])
    expect((await club.call('profile', { player: await idOf(club, 'Ann') })).titles).toHaveLength(1)
  })

  test('of two places that are still in, the one that has played goes on', async () => {
    const club = openClub()
    const cup = await openEvent(club, 'single-elimination', ['Ann', 'Anne', 'Bo', 'Cy'])
    await cup.beat('Anne', 'Bo')
    await merge(club)
    expect(await cup.open()).toEqual(['Cy v Ann'])
  })

  test('a walkover between the two is not in the way, and cannot become a match', async () => {
    const club = openClub()
    const cup = await openEvent(club, 'single-elimination', ['Ann', 'Anne'])
    const line = await cup.type('Ann', 'Anne', 'w/o')
    await merge(club)
    const correction = { result: line.id, winner: line.typed.winner, score: '4-2' }
    await cup.refused('same-player', 'correctResult', correction)
  })

  test('a match between the two is named, with its game', async () => {
    const club = openClub()
    const cup = await openEvent(club, 'single-elimination', ['Ann', 'Anne'])
    const { id } = await cup.beat('Ann', 'Anne')
    expect(await obstacle(club)).toEqual({
      text: await club.refused('same-player', 'mergePlayers', await pairOf(club)),
      game: { id, over: true },
    })
    expect((await obstacle(club)).text).toContain('Match 1, Final in The Cup')
  })

  test('no match under way is lost', async () => {
    const club = openClub()
    const cup = await openEvent(club, 'single-elimination', ['Ann', 'Anne', 'Bo', 'Cy'])
    await playOn(club, await cup.start('Anne', 'Bo'), 1)
    const second = await playOn(club, await cup.start('Ann', 'Cy'), 1)
    expect(await obstacle(club)).toMatchObject({
      event: cup.id,
      text: expect.stringContaining('finish Match 2'),
    })
    await club.call('giveUp', { ...at(second), seat: 0 })
    await merge(club)
    expect(await club.call('unfinishedGames')).toHaveLength(1)
  })

  test('partners cannot be merged, nor two pairs until one is out', async () => {
    const club = openClub()
    const pairs = ['Ann Bo', 'Anne Cy', 'Di Ed'].map((pair) => pair.split(' '))
    const league = await openEvent(club, 'round-robin', pairs, doubles)
    const partners = await pairOf(club, 'Bo')
    expect(await club.refused('same-player', 'mergePlayers', partners)).toContain('partners')
    expect((await obstacle(club)).text).toContain('nobody can play in two pairs')
    await league.withdraw('Anne & Cy')
    await merge(club)
    expect(await league.open()).toHaveLength(1)
  })
})

test('on a ladder they keep the higher rung and both records, and nobody else moves', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', ['Bo', 'Anne', 'Cy', 'Di', 'Ann', 'Ed'])
  await ladder.challenge('Anne', 'Bo')
  await ladder.beat('Bo', 'Anne')
  await ladder.challenge('Ann', 'Di')
  await ladder.beat('Ann', 'Di')
  await merge(club)
  expect(await ladder.rungs()).toEqual(['Bo', 'Ann', 'Cy', 'Di', 'Ed'])
  const recordNow = async (rung) => (await ladder.view()).ladder.rungs.at(rung)
  const { entrant } = await recordNow(1)
  await ladder.call('withdrawEntrant', { entrant })
  await ladder.join('Ann')
  expect(await recordNow(-1)).toMatchObject({ entrant, won: 1, lost: 1 })
})

describe('at a night', () => {
  /** Plays the match on court between these two, the first winning, with anyone who backs them. */
  async function play(club, night, names, backer?) {
    const wanted = await Promise.all(names.map(night.idOf))
    const onCourt = async () => (await night.view()).night.matches[0]
    for (const on of wanted) {
      const { fixture, sides } = await onCourt()
      if (sides.flat().includes(on)) continue
      const off = sides.flat().find((one) => !wanted.includes(one))
      await night.call('swapEntrants', { fixture, off, on })
    }
    const game = await night.call('playFixture', { fixture: (await onCourt()).fixture })
    const side = game.seats.findIndex(({ name }) => name === names[0])
    if (backer)
      await club.call('backSide', { game: game.id, entrant: await night.idOf(backer), side })
    return club.call('giveUp', { ...at(await playOn(club, game, 1)), seat: 1 - side })
  }

  async function rows(night) {
    const { entrants, night: view } = await night.view()
    return view.table.map(({ entrant, won, played, presence }) => {
      return `${entrants.find(({ id }) => id === entrant).name} ${won}/${played} ${presence}`
    })
  }

  test('their matches and calls make one row, which follows a later void', async () => {
    const club = openClub()
    const night = await openEvent(club, 'games-night', ['Ann', 'Bo', 'Cy', 'Anne'])
    const first = await play(club, night, ['Anne', 'Bo'], 'Ann')
    await play(club, night, ['Ann', 'Cy'])
    await play(club, night, ['Bo', 'Cy'], 'Anne')
    await play(club, night, ['Bo', 'Cy'], 'Ann')
    await night.withdraw('Anne')
    await merge(club)
    expect(await rows(night)).toEqual(['Ann 2/2 here', 'Bo 2/3 here', 'Cy 0/3 here'])

    const { standings } = await night.view()
    const awards = await night.call('awards')
    expect(awards.find(({ id }) => id === 'tipster')).toMatchObject({
      entrants: [standings[0].entrant],
      figures: { right: 2, wrong: 0 },
    })
    const present = standings.map(({ entrant }) => entrant)
    expect(present).toEqual(expect.arrayContaining(awards.flatMap(({ entrants }) => entrants)))

    await club.call('voidGame', { game: first.id, voided: true })
    expect(await rows(night)).toContain('Ann 1/1 here')
  })

  test('a match drawn between the two is drawn again, and an ended night has a new champion', async () => {
    const club = openClub()
    const night = await openEvent(club, 'games-night', ['Ann', 'Bo', 'Cy', 'Anne', 'Annie'])
    await merge(club, 'Annie')
    expect((await night.open()).join()).not.toContain('Ann v Ann')
    await play(club, night, ['Bo', 'Ann'])
    await play(club, night, ['Anne', 'Cy'])
    await night.call('endSeason')
    expect(await night.champions()).toHaveLength(2)
    await merge(club)
    expect(await night.champions()).toEqual(['Bo'])
    expect(await club.call('events')).toMatchObject([{ champions: ['Bo'] }])
  })
})
