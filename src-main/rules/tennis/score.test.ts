import { describe, expect, test } from 'vitest'
import { setsText } from '#shared/tennis/words'
import { receiverOf, serverOf } from './score'
import { DOUBLES, newMatch, winGames, winPoints } from './testing/matches'

const level = (setup, games = 6) => winGames(newMatch(setup), '01'.repeat(games))

function orderOver(match, points, seatOf) {
  return [...points]
    .map((side) => {
      const seat = seatOf(match.setup, match.score)
      match = winPoints(match, side)
      return seat
    })
    .join('')
}

test('a game is won by two points, from deuce to deuce', () => {
  expect(winPoints(newMatch(), '01010101').score).toMatchObject({ points: [4, 4], winner: null })
  expect(winPoints(newMatch(), '010101011').score.winner).toBeNull()
  expect(winPoints(newMatch(), '0101010111').score).toMatchObject({
    winner: 1,
    sets: [{ games: [0, 1] }],
  })
})

test.each([
  ['short-set', '0000', '4-0'],
  ['short-set', '01010100', '5-3'],
  ['set', '0101010100', '6-4'],
  ['set', '010101010100', '7-5'],
  ['best-of-3', '000000111111000000', '6-0 0-6 6-0'],
  ['best-of-5', '000000111111000000000000', '6-0 0-6 6-0 6-0'],
])('%s ends after the games %s', (format, games, text) => {
  expect(winGames(newMatch({ format }), games.slice(0, -1)).score.winner).toBeNull()
  const { score } = winGames(newMatch({ format }), games)
  expect([score.winner, setsText(score.sets, 0)]).toEqual([0, text])
})

describe('tiebreaks', () => {
  test.each([
    ['set', 6, '7-6(0)'],
    ['short-set', 4, '5-4(0)'],
  ])('decide a %s at %i all', (format, games, text) => {
    expect(setsText(winPoints(level({ format }, games), '0000000').score.sets, 0)).toBe(text)
  })

  test('go on to a lead of two, and show the loser’s points from either side', () => {
    const { sets } = winPoints(level({ format: 'set' }), `${'01'.repeat(10)}11`).score
    expect([setsText(sets, 0), setsText(sets, 1)]).toEqual(['6-7(10)', '7-6(10)'])
  })

  test('give way to an advantage set when it is the only set', () => {
    const match = winGames(level({ format: 'set', finalSet: 'advantage' }), '0100')
    expect(setsText(match.score.sets, 0)).toBe('9-7')
    const short = winGames(level({ format: 'short-set', finalSet: 'advantage' }, 4), '00')
    expect(setsText(short.score.sets, 0)).toBe('6-4')
  })

  test('give way to an advantage set in the deciding set alone', () => {
    const first = winPoints(level({ format: 'best-of-3', finalSet: 'advantage' }), '1111111')
    const match = winGames(first, `000000${'01'.repeat(6)}00`)
    expect(setsText(match.score.sets, 0)).toBe('6-7(0) 6-0 8-6')
  })
})

describe('the tiebreak format', () => {
  test.each(['tiebreak', 'advantage'])('is one set won 1-0, with a final set of %s', (finalSet) => {
    const level = winPoints(newMatch({ format: 'tiebreak', finalSet }), '01'.repeat(6))
    expect(winPoints(level, '1').score.winner).toBeNull()
    expect(winPoints(level, '11').score).toMatchObject({
      winner: 1,
      sets: [{ games: [0, 1], tiebreak: [6, 8] }],
    })
  })

  test('is served and received as any tiebreak is', () => {
    const match = newMatch({ format: 'tiebreak', players: DOUBLES })
    expect(orderOver(match, '010101010', serverOf)).toBe('011223300')
    expect(orderOver(match, '010101010', receiverOf)).toBe('120312031')
  })
})

describe('service', () => {
  test('changes every point in the game format, where the next seat receives', () => {
    expect(orderOver(newMatch(), '010101', serverOf)).toBe('010101')
    expect(orderOver(newMatch({ players: DOUBLES }), '010101', serverOf)).toBe('012301')
    expect(orderOver(newMatch({ players: DOUBLES }), '010101', receiverOf)).toBe('123012')
  })

  test('otherwise changes every game, and runs on from set to set', () => {
    const match = newMatch({ format: 'best-of-3', players: DOUBLES })
    const servers = orderOver(match, '1111' + '0000'.repeat(8), serverOf)
    expect(servers).toBe([...'012301230'].map((seat) => seat.repeat(4)).join(''))
  })

  test('is received in doubles by the lower seat, then its partner', () => {
    expect(
      orderOver(newMatch({ format: 'set', players: DOUBLES }), '00010' + '0000', receiverOf),
    ).toBe('13131' + '0202')
  })

  test('in a tiebreak goes one point, then two each, received by the count of all points', () => {
    const match = level({ format: 'set', players: DOUBLES })
    expect(orderOver(match, '010101010', serverOf)).toBe('011223300')
    expect(orderOver(match, '010101010', receiverOf)).toBe('120312031')
  })

  test('counts a tiebreak as its first server’s game', () => {
    for (const points of ['0000000', '10000000', '110000000']) {
      const match = winPoints(level({ format: 'best-of-3' }), points)
      expect(serverOf(match.setup, match.score)).toBe(1)
    }
  })
})
