import { expect, test } from 'vitest'
import { EVENT_KINDS } from '#shared/events/kinds'
import { seededDice } from '../../rules/dice'
import { openClub, sitter } from '../../testing/club'
import { openEvent, tennisTerms } from '../../testing/events'

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']

const cases = EVENT_KINDS.flatMap((kind) => ['singles', 'doubles'].map((mode) => [kind, mode]))

/** Any of the calls may be refused, but none may fail, or leave a player to play themselves. */
test.each(cases)('a %s at %s stays whole through merges', async (kind, mode) => {
  const club = openClub()
  const dice = seededDice(`${kind} ${mode}`)
  const pick = (items) => items[dice.roll(Math.max(1, items.length)) - 1]
  const size = mode === 'doubles' && kind !== 'games-night' ? 2 : 1
  const entered = NAMES.map((name) => [name, `${name} 2`].slice(0, size))
  const terms = tennisTerms({ mode, countTyped: mode === 'singles' })
  const { id: event, view } = await openEvent(club, kind, entered, { terms, thirdPlace: true })
  let merges = 0

  for (let turn = 0; turn < 60; turn++) {
    const { fixtures, results, entrants, standings } = await view()
    const playersIn = (ids) =>
      ids.flatMap((id) => entrants.find((one) => one.id === id).members.map((m) => m.playerId))
    const alone = [
      ...fixtures.map(({ sides }) => sides.flat()),
      ...(['ladder', 'games-night'].includes(kind) && size === 1
        ? [standings.map(({ entrant }) => entrant)]
        : []),
    ]
    for (const ids of alone.map(playersIn)) expect([...new Set(ids)]).toEqual(ids)
    await club.call('awards', { event })

    const players = await club.call('players')
    const [{ fixture, sides = [] } = {}, line] = [pick(fixtures), pick(results)]
    const entrant = () => pick(entrants).id
    const typed = [
      'typeResult',
      { fixture, winner: pick(sides)?.[0], score: pick(['', '', 'w/o']) },
    ]
    const merge = ['mergePlayers', { player: pick(players).id, into: pick(players).id }]
    const challenge = () => ['challenge', { challenger: entrant(), defender: entrant() }]
    const amend = { result: line?.id, confirmed: true }
    const [name, input] = pick([
      ...[typed, typed, typed, merge, merge, challenge(), challenge()],
      ['playFixture', { fixture }],
      ['voidResult', { ...amend, voided: !line?.voided }],
      ['correctResult', { ...amend, winner: pick(line?.typed?.sides ?? [])?.[0], score: '4-1' }],
      [pick(['withdrawEntrant', 'undoLeaving']), { entrant: entrant() }],
      [
        'joinEvent',
        { members: [pick(players), pick(players)].slice(-size).map(({ name }) => sitter(name)) },
      ],
      [pick(['endSeason', 'reopenEvent', 'reopenEvent']), {}],
      ['deletePlayer', { player: pick(players).id }],
    ])
    const { ok } = await club.attempt(name, 'player' in input ? input : { event, ...input })
    merges += Number(ok && name === 'mergePlayers')
    expect(club.faults).toEqual([])
  }
  if (size === 1) expect(merges).toBeGreaterThan(0)
})
