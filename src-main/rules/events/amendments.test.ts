import { describe, expect, it } from 'vitest'
import { event } from './testing/tournament'
import { nextMatch, opponents } from './tournament/tournament'

describe('voiding a result', () => {
  it('brings down only the results that followed from it', async () => {
    const cup = await event('single-elimination', 8)
    cup.playOut()
    expect([1, 4, 7].map((id) => cup.dependants(id))).toEqual([[5, 7], [6, 7], []])
    cup.strike(1)
    expect(opponents(cup.state, nextMatch(cup.state))).toEqual([0, 7])
    expect(cup.matches().filter(({ result }) => result)).toHaveLength(4)
  })

  it("follows the loser into the losers' bracket", async () => {
    const cup = await event('double-elimination', 4)
    cup.playOut()
    expect(cup.dependants(1)).toEqual([3, 4, 5, 6])
    expect(cup.dependants(3)).toEqual([5, 6])
  })

  it('brings down nothing in a round robin', async () => {
    const league = await event('round-robin', 4)
    league.playOut()
    expect(league.log.flatMap(({ id }) => league.dependants(id))).toEqual([])
  })

  it('is undone from the earliest result on', async () => {
    const cup = await event('single-elimination', 4)
    cup.playOut()
    cup.strike(1)
    expect([1, 3].map((id) => cup.restoring(id).code)).toEqual([undefined, 'cannot-restore'])
  })

  it('cannot be undone once the match has been played again', async () => {
    const cup = await event('single-elimination', 4)
    cup.beat(0, 3)
    cup.strike(1)
    cup.beat(3, 0)
    expect(cup.restoring(1).message).toContain('conflicts')
  })
})
