import { describe, expect, it } from 'vitest'
import { foldLog } from '../folded'
import { champions, standings } from '../tournament/standings'
import { opponents } from '../tournament/tournament'
import { COUNTS, event, logged } from '../testing/tournament'

const [A, B, C, D] = [0, 1, 2, 3]

/** A beats B, B beats C and C beats A, and all beat D, by margins that must not count. */
async function circle(ab = {}, bc = {}, ca = {}) {
  const league = await event('round-robin', 4)
  league.beat(A, B, ab)
  league.beat(B, C, bc)
  league.beat(C, A, ca)
  for (const one of [A, B, C]) league.beat(one, D, { games: [6, one], score: [100 * one + 9, 0] })
  return league
}

describe('a round robin', () => {
  it.each(COUNTS)('of %i pairs everyone once, and sits each out once if odd', async (count) => {
    const rounds = (await event('round-robin', count)).rounds()
    const pairs = new Set()
    for (const { matches, sitsOut } of rounds) {
      const meetings = matches.map(({ slots }) => slots.map(({ entrant }) => entrant))
      const present = [...meetings.flat(), ...(sitsOut === null ? [] : [sitsOut])]
      expect([present.length, new Set(present).size]).toEqual([count, count])
      for (const meeting of meetings) pairs.add(meeting.sort().join())
    }
    expect(pairs.size).toBe((count * (count - 1)) / 2)
    expect(rounds).toHaveLength(count % 2 ? count : count - 1)
    const idle = rounds.map(({ sitsOut }) => sitsOut).filter((one) => one !== null)
    expect(new Set(idle).size).toBe(count % 2 ? count : 0)
  })

  it.each(COUNTS.slice(2))('of %i shares first place among a level circle', async (count) => {
    const league = await event('round-robin', count)
    const log = league.state.decisions.map((_, match) => {
      const pair = opponents(league.state, match).sort((a, b) => a - b)
      const [winner, loser] = pair[0] === A && pair[1] === C ? [C, A] : pair
      return logged({ type: 'result', match, loser, result: { winner, how: 'played' } }, match)
    })
    const finished = foldLog(league.folded, log).state
    expect(champions(finished)).toEqual([A, B, C])
    expect(standings(finished)[3]).toMatchObject({ entrant: D, place: 4 })
  })

  it('leaves margins against others out of a tie', async () => {
    expect((await circle()).view().champions).toEqual([A, B, C])
  })

  it.each([
    ['sets', { sets: [2, 1], games: [18, 7] }, { sets: [2, 0], games: [14, 12] }],
    ['games', { games: [6, 4], points: [50, 9] }, { games: [6, 0], points: [24, 20] }],
    ['points', { points: [30, 28] }, { points: [30, 10] }],
  ])('breaks a tie on %s before what follows', async (_, close, wide) => {
    const league = await circle(close, wide, close)
    expect(league.places().flat()).toEqual([B, 1, A, 2, C, 3, D, 4])
  })

  it('breaks a Hero Run tie on total score', async () => {
    const league = await circle({ score: [50, 10] }, { score: [90, 80] }, { score: [30, 20] })
    expect(league.places().flat()).toEqual([C, 1, B, 2, A, 3, D, 4])
  })

  it('puts the winner of their match first when two are tied', async () => {
    const league = await event('round-robin', 4)
    league.beat(B, A)
    league.beat(D, B)
    league.playOut()
    expect(league.places().flat()).toEqual([B, 1, A, 2, C, 3, D, 4])
  })

  it('keeps the results of someone who withdraws, but places them last', async () => {
    const league = await event('round-robin', 4)
    league.beat(A, B)
    league.beat(A, C)
    league.withdraw(A)
    league.playOut()
    expect(league.view().standings.at(-1)).toMatchObject({ entrant: A, won: 2, lost: 1 })
  })

  it('offers next a match whose entrants are both free', async () => {
    const league = await event('round-robin', 4)
    expect(league.view([0]).next.id).toBe(1)
    expect(league.view([0, 1]).next).toBeNull()
  })
})
