import { describe, expect, it } from 'vitest'
import { knockout } from './format'
import { COUNTS, event } from '../testing/tournament'

describe('single elimination', () => {
  it.each(COUNTS)('of %i gives the top seeds byes, finished but not won', async (count) => {
    const cup = await event('single-elimination', count)
    const byes = cup.matches().filter(({ status }) => status === 'bye')
    const spare = 2 ** Math.ceil(Math.log2(count)) - count
    expect(byes.map(({ winner }) => winner).sort((a, b) => a - b)).toEqual([...Array(spare).keys()])
    expect(cup.view().standings.filter(({ won }) => won > 0)).toEqual([])
    cup.playOut()
    expect(cup.log).toHaveLength(count - 1)
    expect(cup.log.at(-1)).toMatchObject({ result: { winner: 0 }, loser: 1 })
  })

  it('names its rounds and slots, and shares places by the round reached', async () => {
    const cup = await event('single-elimination', 5)
    expect(cup.rounds().map(({ name }) => name)).toEqual(['Quarter-finals', 'Semi-finals', 'Final'])
    expect(cup.view().next).toMatchObject({ id: 1, number: 1, winnerTo: 4 })
    expect(cup.matches()[4].slots).toEqual([
      { type: 'entrant', entrant: 0, seed: 1 },
      { type: 'waiting', label: 'Winner of match 1' },
    ])
    expect(cup.view([1]).next.id).toBe(5)
    cup.playOut()
    expect(cup.view().standings.map(({ place }) => place)).toEqual([1, 2, 3, 3, 5])
  })

  it('settles a place once its round is over, and not before', async () => {
    const cup = await event('single-elimination', 5)
    const settled = () => cup.view().standings.flatMap((row) => (row.settled ? row.place : []))
    cup.beat(3, 4)
    cup.beat(0, 3)
    expect(settled()).toEqual([5])
    cup.beat(1, 2)
    expect(settled()).toEqual([3, 3, 5])
  })

  it('names what it refuses', async () => {
    const cup = await event('single-elimination', 4)
    const result = { winner: 0, how: 'played' }
    cup.take(cup.recording(0, { winner: 0, how: 'walkover' }))
    expect([0, 1, 2, 3].map((match) => cup.recording(match, result).code)).toEqual([
      'match-decided',
      'not-entered',
      'match-not-ready',
      'not-found',
    ])
    expect([3, 9].map((one) => cup.withdrawing(one).code)).toEqual([
      'nothing-to-play',
      'not-entered',
    ])
    expect((await knockout.setUp({ entrants: [1] })).code).toBe('bad-entrants')
    expect((await knockout.schedule(65)).code).toBe('bad-entrants')
  })
})
