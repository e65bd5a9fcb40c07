import { describe, expect, test } from 'vitest'
import { at, openClub, playOn, tennisPlan, win } from '../../testing/club'

const serve = { stroke: { serve: 5 } }
const standings = async (club) =>
  (await club.call('leaderboard', { mode: 'tennis', by: 'wins', period: 'all' })).map(
    ({ name, won, lost }) => `${name} ${won}-${lost}`,
  )

describe('set-up', () => {
  test.each([
    ['one person in two seats', 'same-player', tennisPlan(['Zoë', 'Bo', ' ZOE\u0308', 'Di'])],
    ['a name that is too long', 'bad-name', tennisPlan(['Ann', 'x'.repeat(41)])],
    ['three seats', 'malformed', tennisPlan(['Ann', 'Bo', 'Cy'])],
    ['a rated guest', 'not-allowed', tennisPlan(['Ann', null], { rated: true })],
    [
      'a rated computer',
      'not-allowed',
      tennisPlan(['Ann', { kind: 'computer', level: 'pro' }], { rated: true }),
    ],
    [
      'a computer with real dice',
      'wrong-dice',
      tennisPlan(['Ann', { kind: 'computer', level: 'pro' }], { dice: 'real' }),
    ],
    ['an unknown style', 'not-found', tennisPlan(['Ann', 'Bo'], { styles: ['wizard', 'wizard'] })],
  ])('refuses %s, and makes no player', (_, code, plan) =>
    openClub().refused(code, 'startTennis', plan),
  )

  test('knows a player whatever the case, and names guests apart from everyone', async () => {
    const club = openClub()
    await club.call('addPlayers', { names: ['Ann'] })
    const { seats } = await club.call('startTennis', tennisPlan(['ANN', null, 'guest 1', null]))
    expect(seats.map(({ name }) => name)).toEqual(['Ann', 'Guest 2', 'guest 1', 'Guest 3'])
    expect(await club.call('players')).toHaveLength(2)
  })

  test('a toss can give any seat the serve, and keeps partners and their styles together', async () => {
    const club = openClub()
    const { styles } = await club.call('catalogue')
    const orders = new Set()
    for (let toss = 0; toss < 30; toss++) {
      const { setup } = (
        await club.call(
          'startTennis',
          tennisPlan([...'ABCD'], { toss: true, styles: styles.map(({ id }) => id) }),
        )
      ).board
      orders.add(setup.players.join(''))
      expect(setup.styles[setup.players.indexOf('B')].name).toBe(styles[1].name)
    }
    expect([...orders].sort()).toEqual(['ABCD', 'BCDA', 'CDAB', 'DABC'])
  })
})

describe('a move', () => {
  test('sent twice at once is played once', async () => {
    const club = openClub()
    const move = { ...at(await club.call('startTennis', tennisPlan(['Ann', 'Bo']))), ...serve }
    const [first, second] = await Promise.all([
      club.attempt('playStroke', move),
      club.attempt('playStroke', move),
    ])
    expect([first.value.moves, second.code]).toEqual([1, 'stale'])
  })

  test('that is refused changes nothing', async () => {
    const club = openClub()
    const here = at(
      await club.call('startTennis', tennisPlan(['Ann', 'Bo'], { rules: 'advanced' })),
    )
    await club.refused('must-serve', 'playStroke', { ...here, stroke: { shot: 'slice' } })
    await club.refused('no-power', 'playStroke', { ...here, stroke: { serve: 5, press: true } })
    await club.refused('wrong-dice', 'playStroke', { ...here, ...serve, roll: 20 })
    await club.refused('malformed', 'playStroke', { ...here, stroke: { serve: 5, roll: 20 } })
    await club.refused('stale', 'playStroke', { ...here, position: 99, ...serve })
    await club.refused('not-found', 'playStroke', { ...here, game: 99, ...serve })
    await club.refused('illegal-move', 'playRun', { ...here, move: { end: true } })
    await club.refused('not-allowed', 'playComputer', here)
    await club.refused('malformed', 'constructor', here)
    const played = await club.call('playStroke', { ...here, ...serve })
    await club.refused('wrong-dice', 'undoRoll', at(played))
    await club.refused('not-allowed', 'discardGame', at(played))
    await club.refused('game-over', 'playStroke', { ...at(await playOn(club, played)), ...serve })
  })

  test('that cannot be saved is not shown, and rolls the same when tried again', async () => {
    const [club, twin] = [openClub(), openClub()]
    const here = at(await club.call('startTennis', tennisPlan(['Ann', 'Bo'])))
    await twin.call('startTennis', tennisPlan(['Ann', 'Bo']))
    club.services.store.db.pragma('query_only = ON')
    expect((await club.attempt('playStroke', { ...here, ...serve })).ok).toBe(false)
    club.services.store.db.pragma('query_only = OFF')
    expect(await club.call('playStroke', { ...here, ...serve })).toEqual(
      await twin.call('playStroke', { ...here, ...serve }),
    )
  })
})

test('reopening the club at every move changes no roll', async () => {
  const straight = openClub()
  const plan = tennisPlan(['Ann', 'Bo'], { rules: 'advanced' })
  const unbroken = await playOn(straight, await straight.call('startTennis', plan))

  let club = openClub()
  let view = await club.call('startTennis', plan)
  while (!view.over) {
    club.services.store.close()
    club = openClub({ folder: club.folder, seed: 'another launch' })
    view = await playOn(club, await club.call('openGame', { game: view.id }), 1)
  }
  expect(view).toEqual(unbroken)
})

test('the generator never reaches the window', async () => {
  const club = openClub()
  const view = await playOn(club, await club.call('startTennis', tennisPlan(['Ann', 'Bo'])), 1)
  const told = JSON.stringify([view, await club.call('unfinishedGames')])
  for (const word of JSON.parse(club.dump().games[0].generator))
    expect(told).not.toContain(String(word))
})

describe('real dice', () => {
  const start = (club, choices = {}) =>
    club.call(
      'startTennis',
      tennisPlan(['Ann', 'Bo'], { dice: 'real', rules: 'advanced', ...choices }),
    )

  test('every undo restores the score, server, power and damage', async () => {
    const club = openClub()
    const views = [await start(club)]
    for (const roll of [20, 3, 1, 17, 2, 5]) {
      views.push(
        await club.call('playStroke', {
          ...at(views.at(-1)),
          stroke: views.at(-1).board.turn.usual,
          roll,
        }),
      )
    }
    let view = views.pop()
    for (const earlier of views.reverse()) {
      view = await club.call('undoRoll', at(view))
      expect(view.board).toEqual(earlier.board)
      await club.refused('stale', 'playStroke', {
        ...at(earlier),
        stroke: earlier.board.turn.usual,
        roll: 10,
      })
    }
    await club.refused('nothing-to-undo', 'undoRoll', at(view))
    await club.refused('illegal-move', 'playStroke', { ...at(view), ...serve, roll: 21 })
    await club.refused('wrong-dice', 'playStroke', { ...at(view), ...serve })
  })

  test('a slip on match point can be undone, with its result, until another result comes in', async () => {
    const club = openClub()
    let view = await start(club, { rated: true, rules: 'basic' })
    const roll = async (roll) =>
      (view = await club.call('playStroke', { ...at(view), stroke: view.board.turn.usual, roll }))
    for (const number of [1, 9, 1, 1, 9, 1]) await roll(number)
    expect(await standings(club)).toEqual(['Bo 1-0', 'Ann 0-1'])

    view = await club.call('undoRoll', at(view))
    expect(view.board.call.text).toBe('Match point')
    expect([
      await standings(club),
      club.dump().ratings,
      (await club.call('history', {})).games,
    ]).toEqual([[], [], []])

    await roll(2)
    await win(club, ['Cy', 'Di'])
    await club.refused('nothing-to-undo', 'undoRoll', at(view))
  })
})

test('a match undone back to its first serve has still started', async () => {
  const club = openClub()
  const started = await club.call('startTennis', tennisPlan(['Ann', 'Bo'], { dice: 'real' }))
  const served = await club.call('playStroke', { ...at(started), stroke: { serve: 5 }, roll: 3 })
  await club.refused('not-allowed', 'discardGame', at(await club.call('undoRoll', at(served))))
})

test('a match with no ball hit is discarded without trace', async () => {
  const club = openClub()
  await club.call('discardGame', at(await club.call('startTennis', tennisPlan(['Ann', 'Bo']))))
  expect([await club.call('unfinishedGames'), await standings(club)]).toEqual([[], []])
})

test('a guest who gives a name gets the result, unrated', async () => {
  const club = openClub()
  const { id } = await win(club, [null, 'Bo'], { rated: false })
  await club.call('moveSeat', { game: id, seat: 0, name: 'Ann' })
  const named = await club.call('openGame', { game: id })
  expect(named).toMatchObject({ rated: false, board: { setup: { players: ['Ann', 'Bo'] } } })
  expect(await standings(club)).toEqual(['Ann 1-0', 'Bo 0-1'])
})

describe('a computer', () => {
  const champion = { kind: 'computer', level: 'champion' }

  test('is sent the position and nothing of the dice to come', async () => {
    const asked = []
    for (const generator of ['[1,2,3,4]', '[-5,6,-7,8]']) {
      const club = openClub()
      const view = await club.call('startTennis', tennisPlan([champion, 'Bo']))
      club.services.store.run('UPDATE games SET generator = ?', generator)
      const { run } = club.services.search
      club.services.search.run = (name, job) => asked.push(structuredClone(job)) && run(name, job)
      await club.call('playComputer', at(view))
    }
    expect(asked).toHaveLength(2)
    expect(asked[0]).toEqual(asked[1])
  })

  test('cannot be played or retired by a person', async () => {
    const club = openClub()
    const here = at(await club.call('startTennis', tennisPlan([champion, 'Bo'])))
    await club.refused('not-allowed', 'playStroke', { ...here, ...serve })
    await club.refused('not-allowed', 'giveUp', { ...here, seat: 0 })
  })
})

describe('the coach', () => {
  test.each(['tennisHint', 'winChance'])(
    '%s marks a friendly match, and is off in a rated one',
    async (name) => {
      const club = openClub()
      const friendly = await club.call('startTennis', tennisPlan(['Ann', 'Bo']))
      expect((await club.call(name, at(friendly))).exact).toBe(true)
      expect((await club.call('openGame', { game: friendly.id })).assisted).toBe(true)
      await club.refused(
        'not-allowed',
        name,
        at(await club.call('startTennis', tennisPlan(['Ann', 'Bo'], { rated: true }))),
      )
    },
  )

  test('reviews no match that is still going on', async () => {
    const club = openClub()
    await club.refused('not-allowed', 'tennisReview', {
      game: (await club.call('startTennis', tennisPlan(['Ann', 'Bo']))).id,
    })
  })
})
