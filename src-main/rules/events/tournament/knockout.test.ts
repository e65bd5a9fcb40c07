import { describe, expect, it } from 'vitest'
import { create, plan, record, walkover, withdraw } from '.'
import { COUNTS, event } from './testing/event'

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
    expect(cup.view().next).toMatchObject({ id: 1, number: 1, winnerTo: 4, loserTo: null })
    expect(cup.matches()[4].slots).toEqual([
      { type: 'entrant', entrant: 0, seed: 1 },
      { type: 'waiting', label: 'Winner of match 1' },
    ])
    expect(cup.view([1]).next.id).toBe(5)
    cup.playOut()
    expect(cup.view().standings.map(({ place }) => place)).toEqual([1, 2, 3, 3, 5])
  })

  it('names what it refuses', async () => {
    const cup = await event('single-elimination', 4)
    const result = { winner: 0, how: 'played' }
    cup.take(walkover(cup.state, 0, 0))
    expect([0, 1, 2, 3].map((match) => record(cup.state, match, result).code)).toEqual([
      'match-decided',
      'not-entered',
      'match-not-ready',
      'not-found',
    ])
    expect([3, 9].map((one) => withdraw(cup.state, one).code)).toEqual([
      'nothing-to-play',
      'not-entered',
    ])
    expect((await create('round-robin', [1])).code).toBe('bad-entrants')
    expect((await create('round-robin', [1, 1])).code).toBe('already-entered')
    expect((await plan('round-robin', 65)).code).toBe('bad-entrants')
  })
})

describe('double elimination', () => {
  it.each(COUNTS)('of %i moves a loser past a bye at once, and takes two losses', async (count) => {
    const cup = await event('double-elimination', count)
    while (!cup.view().over) {
      const [one, other] = cup.view().next.slots.map(({ entrant }) => entrant)
      const upset = (cup.log.length + count) % 3 === 0
      cup.beat(upset ? other : one, upset ? one : other)
      const held = cup.matches().filter(({ slots, winner }) => {
        return (
          winner === null &&
          slots
            .map(({ type }) => type)
            .sort()
            .join() === 'bye,entrant'
        )
      })
      expect(held).toEqual([])
    }
    const [champion, ...others] = cup.view().standings
    expect(champion.lost).toBeLessThan(2)
    expect(others.map(({ lost }) => lost)).toEqual(Array(count - 1).fill(2))
  })

  it('resets the grand final only if the unbeaten finalist loses', async () => {
    const straight = await event('double-elimination', 2)
    straight.playOut()
    expect(straight.matches().map(({ status }) => status)).toEqual([
      'finished',
      'finished',
      'not-needed',
    ])
    const reset = await event('double-elimination', 2)
    reset.beat(0, 1)
    reset.beat(1, 0)
    expect(reset.view()).toMatchObject({ over: false, next: { round: 'reset' } })
    reset.beat(1, 0)
    expect(reset.view().champions).toEqual([1])
  })

  it('names the real match behind a bye', async () => {
    const cup = await event('double-elimination', 3)
    const [final] = cup.rounds().find(({ name }) => name === "Losers' final").matches
    expect(final.slots.map(({ label }) => label)).toEqual(['Loser of match 2', 'Loser of match 1'])
  })

  it('lets nobody through from a match that both have left', async () => {
    const cup = await event('double-elimination', 4)
    cup.withdraw(3)
    cup.withdraw(2)
    expect(cup.matches().filter(({ status }) => status === 'unplayed')).toHaveLength(1)
    cup.playOut()
    expect(cup.view().standings.map(({ place }) => place)).toEqual([1, 2, 3, 3])
  })

  it('keeps in someone who gave away only one match', async () => {
    const cup = await event('double-elimination', 4)
    cup.take(walkover(cup.state, 0, 3))
    cup.playOut()
    expect(cup.view().champions).toEqual([0])
  })
})
