import { describe, expect, it } from 'vitest'
import { COUNTS, event } from '../testing/tournament'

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
    cup.take(cup.recording(0, { winner: 3, how: 'walkover' }))
    cup.playOut()
    expect(cup.view().champions).toEqual([0])
  })
})
