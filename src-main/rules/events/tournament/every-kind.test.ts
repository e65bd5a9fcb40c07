import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { TOURNAMENT_KINDS } from '#shared/events/kinds'
import { foldLog } from '../folded'
import { EVENT_FORMATS } from '../formats'
import { standings as standingsOf } from './standings'
import { nextMatch, opponents } from './tournament'
import { COUNTS, event } from '../testing/tournament'

const MATCHES = {
  'single-elimination': (count) => count - 1,
  'double-elimination': (count) => 2 * count - 1,
  'round-robin': (count) => (count * (count - 1)) / 2,
}

const settledPlaces = (tournament) =>
  standingsOf(tournament).flatMap(({ entrant, place, settled }) =>
    settled ? `${entrant} ${place}` : [],
  )

describe.each(TOURNAMENT_KINDS)('%s', (kind) => {
  it('plans as many matches as it can take, in rounds with keys of their own', async () => {
    for (const count of COUNTS) {
      const rounds = (await EVENT_FORMATS[kind].schedule(count)).value.rounds
      expect(rounds.reduce((sum, { matches }) => sum + matches, 0)).toBe(MATCHES[kind](count))
      expect(new Set(rounds.map(({ key }) => key)).size).toBe(rounds.length)
    }
  })

  it('closes the half-played match of someone who withdraws, in favour of the other', async () => {
    for (const count of COUNTS) {
      const cup = await event(kind, count)
      const match = nextMatch(cup.state)
      const [leaver, winner] = opponents(cup.state, match)
      cup.withdraw(leaver)
      const all = cup.view([match]).sections.flatMap((s) => s.rounds.flatMap((r) => r.matches))
      expect(all.find(({ id }) => id === match).result).toEqual({ winner, how: 'walkover' })
      const live = all.filter(({ status }) => status === 'ready' || status === 'playing')
      expect(live.filter(({ slots }) => slots.some((s) => s.entrant === leaver))).toEqual([])
    }
  })

  it.each(COUNTS)('of %i ends with a champion, whoever wins or withdraws', async (count) => {
    const rolls = fc.noBias(fc.infiniteStream(fc.nat()))
    const property = fc.asyncProperty(rolls, fc.constantFrom(2, 5, 40), async (stream, odds) => {
      const roll = (sides) => stream.next().value % sides
      const cup = await event(kind, count)
      const untouched = JSON.stringify(cup.folded.setup)
      const shownPlaces = []
      while (nextMatch(cup.state) !== null) {
        if (kind !== 'round-robin') shownPlaces.push(...settledPlaces(cup.state))
        const leaving = roll(odds) === 0 && cup.withdrawing(roll(count))
        let match = roll(cup.state.decisions.length)
        if (!opponents(cup.state, match)) match = nextMatch(cup.state)
        const result = { winner: opponents(cup.state, match)[roll(2)], how: 'played' }
        cup.take(leaving.ok ? leaving : cup.recording(match, result))
      }

      const { over, champions, standings } = cup.view()
      expect(over).toBe(true)
      expect(new Set([...shownPlaces, ...settledPlaces(cup.state)]).size).toBe(count)
      expect(champions.length).toBeGreaterThan(0)
      if (kind !== 'round-robin') expect(champions).toEqual([cup.state.decisions.at(-1).winner])
      expect(champions.filter((one) => cup.state.withdrawn.includes(one))).toEqual([])
      expect(new Set(standings.map(({ entrant }) => entrant)).size).toBe(count)
      const met = cup.matches().filter(({ slots }) => slots.every((s) => s.type === 'entrant'))
      expect(met.filter(({ slots }) => slots[0].entrant === slots[1].entrant)).toEqual([])

      expect(JSON.stringify(cup.folded.setup)).toBe(untouched)
      const rebuilt = foldLog({ ...cup.folded, setup: JSON.parse(untouched) }, cup.log).state
      expect(JSON.stringify(rebuilt)).toBe(JSON.stringify(cup.state))

      const results = cup.log.filter(({ type }) => type === 'result')
      if (results.length === 0) return
      const { id } = results[roll(results.length)]
      const fallen = [id, ...cup.dependants(id)]
      const kept = cup.log.filter((entry) => !fallen.includes(entry.id))
      const left = foldLog(cup.folded, kept).state.decisions.filter(
        (each) => each?.how === 'played',
      )
      expect(left).toHaveLength(results.length - fallen.length)
    })
    await fc.assert(property, { numRuns: kind === 'round-robin' ? 1 : 5, seed: count })
  })
})
