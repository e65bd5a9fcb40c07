import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { overdueForfeits } from './challenges'
import { take } from './fold'
import { DAY, champion, startLadder } from './ladder'
import { whyNot } from './refusals'
import { ladderView } from './view'

function rebuild(settings, log) {
  const ladder = startLadder(settings)
  for (const entry of log) take(ladder, entry)
  return ladder
}

/** A ladder of members 1 to `size`, from the top down, that keeps its log. */
function season(size, settings = {}) {
  const club = {
    ladder: startLadder(settings),
    log: [],
    now: 0,
    add(type, fields = {}) {
      const entry = { type, at: club.now, ...fields }
      const refusal = whyNot(club.ladder, entry)
      if (refusal) return refusal.code
      take(club.ladder, entry)
      club.log.push(entry)
      return 'ok'
    },
    challenge: (challenger, defender) => club.add('challenge', { challenger, defender }),
    win: (challenge, winner) => club.add('result', { challenge, result: { winner, how: 'typed' } }),
    targets: (entrant) =>
      ladderView(club.ladder, club.now).rungs.find((row) => row.entrant === entrant).targets,
  }
  for (let entrant = 1; entrant <= size; entrant++) club.add('join', { entrant })
  return club
}

describe('a challenge', () => {
  it('reaches three rungs up unless set otherwise', () => {
    expect([1, 5, 6, 9, 2].map((defender) => season(6).challenge(5, defender))).toEqual([
      'out-of-reach',
      'same-player',
      'out-of-reach',
      'not-entered',
      'ok',
    ])
    expect(season(6, { reach: 1 }).challenge(5, 3)).toBe('out-of-reach')
  })

  it.each([
    [5, [1, 5, 2, 3, 4, 6]],
    [2, [1, 2, 3, 4, 5, 6]],
  ])('of 5 to 2, won by %i, leaves %j', (winner, rungs) => {
    const club = season(6)
    club.challenge(5, 2)
    club.win(1, winner)
    expect(club.ladder.rungs).toEqual(rungs)
  })

  it('goes by the positions when its result comes in', () => {
    const club = season(4)
    club.challenge(3, 1)
    club.challenge(4, 2)
    club.win(1, 3)
    club.win(2, 4)
    expect(club.ladder.rungs).toEqual([3, 1, 4, 2])
  })

  it('keeps both members from any other', () => {
    const club = season(4)
    club.challenge(3, 2)
    expect([club.challenge(3, 1), club.challenge(4, 2)]).toEqual(['entrant-busy', 'entrant-busy'])
    expect(club.targets(4).map(({ refusal }) => refusal?.code)).toEqual([
      undefined,
      'entrant-busy',
      'entrant-busy',
    ])
  })

  it('can only be won or lost, by one of its two, once started', () => {
    const club = season(3)
    club.challenge(2, 1)
    club.add('start', { challenge: 1 })
    for (const type of ['start', 'cancel']) {
      expect(club.add(type, { challenge: 1 })).toBe('challenge-started')
    }
    expect(club.add('away', { entrant: 1 })).toBe('challenge-started')
    expect(club.add('end')).toBe('challenge-started')
    expect(club.win(1, 3)).toBe('not-entered')
    expect([club.win(1, 2), club.win(1, 2)]).toEqual(['ok', 'not-found'])
  })

  it('is forfeited by the defender at its deadline, unless it has started', () => {
    const club = season(4, { deadlineDays: 7 })
    club.challenge(2, 1)
    club.challenge(4, 3)
    club.add('start', { challenge: 2 })
    expect(overdueForfeits(club.ladder, 7 * DAY - 1)).toEqual([])
    const forfeits = overdueForfeits(club.ladder, 30 * DAY)
    expect(forfeits).toEqual([{ type: 'forfeit', challenge: 1, loser: 1, at: 7 * DAY }])
    take(club.ladder, forfeits[0])
    expect(club.ladder.rungs).toEqual([2, 1, 3, 4])
  })

  it('waits for a rematch, whichever of the two makes it', () => {
    const club = season(3, { rematchDays: 2 })
    club.challenge(2, 1)
    club.win(1, 2)
    club.now = 2 * DAY - 1
    expect(club.targets(1)).toMatchObject([
      { refusal: { message: 'These two must wait 1 more day for a rematch' } },
    ])
    club.now++
    expect(club.challenge(1, 2)).toBe('ok')
  })
})

describe('a member', () => {
  it('is skipped while away, and moves down when passed', () => {
    const club = season(5)
    club.add('away', { entrant: 3 })
    expect(club.targets(5).map(({ defender }) => defender)).toEqual([1, 2, 4])
    expect([club.challenge(5, 3), club.challenge(3, 2)]).toEqual(['entrant-away', 'entrant-away'])
    club.challenge(5, 1)
    club.win(1, 5)
    club.add('back', { entrant: 3 })
    expect(club.ladder).toMatchObject({ rungs: [5, 1, 2, 3, 4], away: [] })
  })

  it('cancels an unstarted challenge by leaving, and returns at the bottom', () => {
    const club = season(3)
    club.challenge(3, 1)
    club.now = 1
    club.add('leave', { entrant: 1 })
    club.now = 2
    club.add('join', { entrant: 1 })
    expect(club.ladder).toMatchObject({ rungs: [2, 3, 1], open: [], records: new Map() })
    expect(ladderView(club.ladder, 2).positions[0].points).toEqual([
      { at: 0, rung: 1 },
      { at: 1, rung: null },
      { at: 2, rung: 3 },
    ])
  })
})

describe('a season', () => {
  it('ends with the top rung as champion, and takes nothing more', () => {
    const club = season(3)
    club.challenge(3, 1)
    club.win(1, 3)
    club.challenge(2, 3)
    expect(champion(club.ladder)).toBeNull()
    club.add('end')
    expect(champion(club.ladder)).toBe(3)
    expect(club.ladder.open).toEqual([])
    expect(club.add('join', { entrant: 4 })).toBe('event-over')
  })

  it('keeps later results after a void, and moves nobody who is already above', () => {
    const club = season(3)
    club.challenge(3, 1)
    club.win(1, 3)
    club.challenge(1, 3)
    club.win(2, 1)
    const log = club.log.map((entry) =>
      entry.challenge === 1 ? { ...entry, voided: true } : entry,
    )
    expect(rebuild({}, log)).toMatchObject({
      rungs: [1, 2, 3],
      open: [],
      records: new Map([
        [1, { won: 1, lost: 0 }],
        [3, { won: 0, lost: 1 }],
      ]),
    })
  })

  it('is always a permutation of its members, whatever is voided', () => {
    const types = 'join leave away back start cancel forfeit'.split(' ')
    const type = fc.constantFrom(...types, ...Array(4).fill(['challenge', 'result']).flat())
    const moves = fc.array(fc.tuple(type, fc.nat(), fc.nat()), { minLength: 80, maxLength: 120 })
    const sorted = (entrants) => [...entrants].sort((a, b) => a - b)

    for (let size = 2; size <= 64; size++) {
      const property = fc.property(moves, fc.nat(), (steps, salt) => {
        const club = season(size, { deadlineDays: 3, rematchDays: 1 })
        const members = new Set(club.ladder.rungs)
        for (const [type, a, b] of steps) {
          club.now += DAY / 4
          const { rungs, open } = club.ladder
          const entrant = 1 + (a % (size + 1))
          const picked = open[a % open.length]
          const side = b % 3 ? picked?.challenger : picked?.defender
          const defender = rungs[rungs.indexOf(entrant) - 1 - (b % 4)]
          if (type === 'challenge') club.challenge(entrant, defender)
          else if (type === 'result') club.win(picked?.number, side)
          else if (type === 'forfeit') club.add(type, { challenge: picked?.number, loser: side })
          else if (['start', 'cancel'].includes(type)) club.add(type, { challenge: picked?.number })
          else if (club.add(type, { entrant }) === 'ok') {
            if (type === 'join') members.add(entrant)
            if (type === 'leave') members.delete(entrant)
          }
          expect(sorted(club.ladder.rungs).join()).toBe(sorted(members).join())
          const busy = club.ladder.open.flatMap((each) => [each.challenger, each.defender])
          expect(new Set(busy.filter((one) => members.has(one))).size).toBe(busy.length)
        }
        const { settings } = club.ladder
        expect(rebuild(settings, club.log)).toEqual(club.ladder)
        for (const forfeit of overdueForfeits(club.ladder, club.now)) {
          expect(whyNot(club.ladder, forfeit)).toBeUndefined()
        }

        const falls = (entry, i) => ['result', 'forfeit'].includes(entry.type) && (i + salt) % 2
        const marked = club.log.map((entry, i) => ({ ...entry, voided: Boolean(falls(entry, i)) }))
        const voided = rebuild(settings, marked)
        const omitted = club.log.filter((entry, i) => !falls(entry, i))
        expect(sorted(voided.rungs)).toEqual(sorted(members))
        expect(voided.open).toEqual(club.ladder.open)
        expect(voided.rungs).toEqual(rebuild(settings, omitted).rungs)
      })
      fc.assert(property, { numRuns: 3, seed: size })
    }
  })
})
