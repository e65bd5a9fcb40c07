import { describe, expect, it } from 'vitest'
import { dependants, nextMatch, opponents, rebuild, whyNotRestore } from '.'
import { event } from './testing/event'

function strike(cup, ...ids) {
  cup.log = cup.log.map((entry) => (ids.includes(entry.id) ? { ...entry, voided: true } : entry))
  cup.state = rebuild(cup.start, cup.log)
}

describe('voiding a result', () => {
  it('brings down only the results that followed from it', async () => {
    const cup = await event('single-elimination', 8)
    cup.playOut()
    expect([1, 4, 7].map((id) => dependants(cup.start, cup.log, id))).toEqual([[5, 7], [6, 7], []])
    strike(cup, 1)
    expect(opponents(cup.state, nextMatch(cup.state))).toEqual([0, 7])
    expect(cup.matches().filter(({ result }) => result)).toHaveLength(4)
  })

  it("follows the loser into the losers' bracket", async () => {
    const cup = await event('double-elimination', 4)
    cup.playOut()
    expect(dependants(cup.start, cup.log, 1)).toEqual([3, 4, 5, 6])
    expect(dependants(cup.start, cup.log, 3)).toEqual([5, 6])
  })

  it('brings down nothing in a round robin', async () => {
    const league = await event('round-robin', 4)
    league.playOut()
    expect(league.log.flatMap(({ id }) => dependants(league.start, league.log, id))).toEqual([])
  })

  it('is undone from the earliest result on', async () => {
    const cup = await event('single-elimination', 4)
    cup.playOut()
    strike(cup, 1, 3)
    expect([1, 2, 3].map((id) => whyNotRestore(cup.start, cup.log, id)?.code)).toEqual([
      undefined,
      'not-found',
      'cannot-restore',
    ])
  })

  it('cannot be undone once the match has been played again', async () => {
    const cup = await event('single-elimination', 4)
    cup.beat(0, 3)
    strike(cup, 1)
    cup.beat(3, 0)
    expect(whyNotRestore(cup.start, cup.log, 1).message).toContain('conflicts')
  })
})
