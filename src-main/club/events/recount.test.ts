import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openClub } from '../../testing/club'
import { openEvent, ratings, tennisTerms } from '../../testing/events'
import { RECOUNTS, eloOf } from '../../testing/recount'

const NAMES = ['Ann', 'Bo', 'Cy', 'Di']
const STEPS = 30
const MOVES = 'type type play play withdraw correct correct undo void restore restore'.split(' ')

/**
 * The test keeps a list of facts of its own, and changes it as it asks the club to. Only which
 * results fell or came back with a change is read from the club, and the recount checks that too.
 */
async function runEvent(kind, roll) {
  const club = openClub()
  const event = await openEvent(club, kind, NAMES, { terms: tennisTerms({ format: 'short-set' }) })
  const pick = (items) => items[roll(items.length || 1)]
  const facts = []
  const done = new Set()
  let view = await event.view()
  const nameOf = (id) => view.entrants.find((one) => one.id === id).name
  const recount = () =>
    RECOUNTS[kind](
      NAMES,
      facts.filter(({ voided }) => !voided).map((fact) => ({ ...fact, ...fact.versions?.at(-1) })),
    )

  async function enter(how) {
    if (kind === 'ladder') {
      const rungs = await event.rungs()
      const above = roll(rungs.length - 1)
      await event.challenge(rungs[above + 1 + roll(rungs.length - above - 1)], rungs[above])
      view = await event.view()
    }
    const pair = pick(view.fixtures)?.sides.flat().map(nameOf)
    if (!pair) return false
    const [winner, loser] = roll(2) ? pair : pair.toReversed()
    const conceded = how === 'type' ? roll(3) : null
    await (how === 'type' ? event.type(winner, loser, `4-${conceded}`) : event.beat(winner, loser))
    const [{ id }] = (await event.view()).results
    const game = how === 'play' && [winner, loser]
    facts.push({ id, pair, game, versions: [{ winner, conceded }] })
    return true
  }

  async function withdraw() {
    const standing = pick(view.tournament?.standings.filter(({ stillIn }) => stillIn) ?? [])
    if (!standing) return false
    await event.withdraw(nameOf(standing.entrant))
    facts.push({ id: (await event.view()).results[0].id, withdrew: nameOf(standing.entrant) })
    return true
  }

  async function amend(name, input, change, restoring = false) {
    const before = recount()
    const attempt = (confirmed) => club.attempt(name, { event: event.id, ...input, confirmed })
    const first = await attempt(false)
    if (first.code === 'cannot-restore') return false
    const asked = first.code === 'needs-confirmation'
    expect(asked ? await attempt(true) : first).toMatchObject({ ok: true })
    change()
    const { results } = await event.view()
    const voided = (fact) => results.find(({ id }) => id === fact.id).voided
    const fell = facts.some((fact) => !fact.voided && voided(fact))
    for (const fact of facts) fact.voided = voided(fact)
    const after = recount()
    const walkover = after.walkovers.some((one) => !before.walkovers.includes(one))
    const title = after.champions.join() !== before.champions.join()
    if (fell || (!restoring && (walkover || title))) expect(asked).toBe(true)
    return true
  }

  async function correct(fact) {
    const version = { winner: pick(fact.pair), conceded: roll(3) }
    const score = `4-${version.conceded}`
    const input = { result: fact.id, winner: await event.idOf(version.winner), score }
    return amend('correctResult', input, () => {
      const known = fact.versions.findIndex(
        (one) => JSON.stringify(one) === JSON.stringify(version),
      )
      fact.versions = known === -1 ? [...fact.versions, version] : fact.versions.slice(0, known + 1)
      fact.voided = false
    })
  }

  function undo(fact) {
    const result = view.results.find(({ id }) => id === fact.id).correction.id
    return amend('voidResult', { result, voided: true }, () => fact.versions.pop())
  }

  const mark = (voided) => (fact) =>
    amend('voidResult', { result: fact.id, voided }, () => (fact.voided = voided), !voided)
  const onOne = (which, act) => () => facts.some(which) && act(pick(facts.filter(which)))
  const moves = {
    type: () => enter('type'),
    play: () => enter('play'),
    withdraw,
    correct: onOne(({ versions }) => versions, correct),
    undo: onOne(({ versions }) => versions?.length > 1, undo),
    void: onOne(({ voided }) => !voided, mark(true)),
    restore: onOne(({ voided }) => voided, mark(false)),
  }

  for (let step = 0; step < STEPS; step++) {
    const move = pick(MOVES)
    if (!(await moves[move]())) continue
    done.add(move)
    view = await event.view()
    const { order, wins, open, champions, unused } = recount()
    expect(unused).toEqual([])
    expect(view.champions.map(nameOf)).toEqual(champions)
    expect(view.fixtures.map(({ sides }) => sides.flat().map(nameOf).sort().join()).sort()).toEqual(
      open.sort(),
    )
    const rows = view.tournament?.standings ?? view.ladder.rungs
    expect(Object.fromEntries(rows.map(({ entrant, won }) => [nameOf(entrant), won]))).toEqual(wins)
    if (order) expect(rows.map(({ entrant }) => nameOf(entrant))).toEqual(order)
    const counted = facts.filter(
      (one) => !one.voided && one.game && one.game[0] === one.versions.at(-1).winner,
    )
    expect(await ratings(club)).toEqual(eloOf(counted.map(({ game }) => game)))
  }
  return done
}

test.each(Object.keys(RECOUNTS))(
  'a %s agrees with a recount, whatever is entered, corrected, voided and restored',
  async (kind) => {
    const done = new Set()
    const property = fc.asyncProperty(fc.noBias(fc.infiniteStream(fc.nat())), async (stream) => {
      for (const move of await runEvent(kind, (sides) => stream.next().value % sides))
        done.add(move)
    })
    await fc.assert(property, { numRuns: 8, seed: 10 })
    expect(done).toEqual(new Set(MOVES.filter((move) => kind !== 'ladder' || move !== 'withdraw')))
  },
  60_000,
)
