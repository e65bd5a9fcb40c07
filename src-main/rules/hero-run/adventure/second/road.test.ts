import { isDeepStrictEqual } from 'node:util'
import { describe, expect, test } from 'vitest'
import { BOSS_IDS, ENCOUNTER_IDS, POWER_IDS, TRAIT_IDS } from '#shared/hero-run/content'
import { VILLAIN_IDS } from '#shared/hero-run/types'
import { byColour } from '../../colours'
import { effectOf } from '../../effects/cards'
import { RELICS } from '../../effects/relics'
import { runEntry, runSetup, standing } from '../../record'
import { roundsOf } from '../../rounds'
import { apply, opening, replay, startRun } from '../../run'
import { sumOf } from '../../scoring'
import { careless } from '../../simulated/adventurers'
import { playOut } from '../../simulated/play-out'
import { adventureSetup, sturdySetup } from '../../testing/rounds'
import { SEED, after, randomRun } from '../../testing/runs'
import { viewOf } from '../../view'
import { secondEdition } from '.'
import { drawMap, faultInMap } from './map'
import { placesOn, routesFrom } from './routes'
import { secondTraitsFor } from './villains'

function logOf(setup, seed = SEED) {
  const steps = []
  const run = playOut(setup, seed, careless, (step) => steps.push(step))
  return {
    run,
    steps,
    entries: steps.map(({ entry }) => entry),
    cues: steps.flatMap(({ cues }) => cues),
  }
}
const ofType = (cues, type) => cues.filter((cue) => cue.type === type)
const ids = (cards) => cards.map(({ id }) => id).sort()

test('every villain, boss, encounter, power and trait has its place on the road', () => {
  const { villains, bosses, encounters, heroes } = secondEdition.card
  expect(ids(villains)).toEqual(VILLAIN_IDS.toSorted())
  expect(ids(bosses)).toEqual(BOSS_IDS.toSorted())
  expect(ids(encounters)).toEqual(ENCOUNTER_IDS.toSorted())
  expect(ids(heroes.flatMap(({ power, secondPower }) => [power, secondPower]))).toEqual(
    POWER_IDS.toSorted(),
  )
  const traits = [...villains, ...bosses].flatMap(({ traits, later }) =>
    [...traits, later ?? []].flat(),
  )
  expect(ids([...traits, ...secondEdition.tuning(5).hardships])).toEqual(TRAIT_IDS.toSorted())
})

test('every map can be read back, and has routes that differ, with no villain twice on any', () => {
  for (let seed = 0; seed < 150; seed++) {
    const at = { round: 1 + 6 * (seed % 3) }
    const map = drawMap(at, `${seed}`)
    expect(faultInMap(at, map)).toBeUndefined()
    const routes = routesFrom(map.steps).map((route) => placesOn(map.steps, route))
    const fights = routes.map((places) => places.flatMap(({ villain }) => villain?.id ?? []))
    expect(new Set(fights.map(({ length }) => length))).toEqual(new Set([2, 3]))
    expect(fights.filter((met) => new Set(met).size < met.length)).toEqual([])
    expect(new Set(routes.flat()).size).toBe(11)
  }
})

test.each([
  ['riddle', 'level'],
  ['frost', 'undertow'],
  ['spores', 'perch'],
])('%s forbids what %s asks for, so no villain has both', (one, other) => {
  expect(secondTraitsFor(one)).not.toContain(other)
  expect(secondTraitsFor(other)).not.toContain(one)
})

test('three acts of four steps and two attacks end in a win', () => {
  const { run, cues, entries } = logOf(sturdySetup())
  expect(ofType(cues, 'forked').map(({ round }) => round)).toEqual([
    1, 2, 3, 4, 7, 8, 9, 10, 13, 14, 15, 16,
  ])
  const bosses = ofType(cues, 'dealt').filter(({ villain }) => villain.grade === 'boss')
  expect(bosses.map(({ round, again, villain }) => [round, again, villain.traits.length])).toEqual(
    [5, 11, 17].flatMap((round) => [
      [round, false, 1],
      [round + 1, true, 2],
    ]),
  )
  expect(ofType(cues, 'rested')).toHaveLength(2)
  expect(standing(run)).toMatchObject({ status: ['won'], rounds: [18] })
  expect(run.seats[0].chart.map(({ round }) => round)).toEqual([...Array(19).keys()])

  const stops = roundsOf(run.setup, entries).flatMap(({ stops }) => stops)
  expect(stops.flatMap(({ taken }) => taken)).toEqual(
    ofType(cues, 'chose').map(({ choice }) => choice),
  )
})

test("a boss's second attack is the one that was on show, with the rule that was promised", () => {
  const views = logOf(sturdySetup())
    .steps.filter(({ entry }) => entry.deal)
    .map(({ state }) => viewOf(state))
  const [first, second] = views.filter(({ round }) => round === 5 || round === 6)
  expect(second.rectangles).toMatchObject(first.coming.rectangles)
  expect(second.villain.traits.at(-1)).toEqual(first.coming.trait)
  expect(second.coming).toBeNull()
})

test('the map says what is open, and a path closes the places that it cannot reach', () => {
  const { state } = opening(startRun(sturdySetup()), SEED)
  const states = (run) =>
    viewOf(run)
      .map.steps.slice(0, 2)
      .map((step) => step.map(({ state }) => state).join(' '))
  expect(states(state)).toEqual(['open open', 'ahead ahead ahead'])
  expect(states(after(state, { path: 1 }))).toEqual(['closed visited', 'closed ahead ahead'])
  expect(apply(state, { path: 2 }, SEED).code).toBe('not-on-offer')
})

test('each rank adds a rule to every round, and the last takes a place from the pack', () => {
  const seen = [1, 2, 3, 4, 5].map((rank) => {
    const run = after(opening(startRun(sturdySetup(['pip'], { rank })), SEED).state, { path: 0 })
    const { road, relicSlots, villain } = viewOf(run)
    expect(ids(run.turn.conditions.traits)).toEqual(ids([...villain.traits, ...road.hardships]))
    return [road.hardships.length, relicSlots]
  })
  expect(seen).toEqual([
    [0, 5],
    [1, 5],
    [2, 5],
    [3, 5],
    [3, 4],
  ])
})

test.each([3, 4, 6, 9])('a seat in a race to round %i meets what it would alone', (roundCap) => {
  const race = logOf(sturdySetup(['nox', 'tock'], { roundCap })).run
  const alone = logOf(sturdySetup(['tock'], { roundCap })).run
  expect(race.seats[1]).toEqual(alone.seats[0])
  expect(alone.seats[0]).toMatchObject({ status: 'finished', rounds: roundCap })
})

test('a seed fixes the maps, attacks, rolls and encounters, whatever is chosen and by whom', () => {
  const first = {}
  const same = (name, value) => expect(value).toEqual((first[name] ??= value))
  for (const [luck, hero] of ['pip', 'nox', 'pip', 'bea'].entries()) {
    for (const { entry, state } of randomRun({ setup: sturdySetup([hero]), seed: SEED, luck })) {
      const place = `${state.round} ${state.seats[0].route[state.round]}`
      if (entry.map) same(`map ${state.round}`, entry.map)
      if (entry.stop) same(`stop ${place}`, entry.stop.id)
      if (!entry.deal) continue
      const { rectangles, rolls } = entry.deal
      same(`attack ${place}`, rectangles)
      rolls.green.forEach((value, at) => same(`green ${state.round} ${at}`, value))
      expect(sumOf(rectangles, ({ size }) => size)).toBeLessThanOrEqual(13)
    }
  }
})

describe('a record', () => {
  const wagered = ({ entries }) => entries.some(({ rolls }) => rolls)
  const { steps } = Array.from({ length: 6 }, (_, seed) => logOf(sturdySetup(), `${seed}`)).find(
    wagered,
  )

  /** What is said of the first line that `has` something, once it has been edited. */
  function refusal(has, edit) {
    const at = steps.findIndex(({ entry }) => has(entry))
    const entry = structuredClone(steps[at].entry)
    edit(entry)
    const read = runEntry.safeParse(entry)
    if (!read.success) return read.error.issues[0].message
    return replay(steps[at - 1]?.state ?? startRun(sturdySetup()), read.data).message
  }
  const [map, stop, rolls] = ['map', 'stop', 'rolls'].map((field) => (entry) => entry[field])
  const termsIn = ({ stop }) => stop?.choices.flatMap(({ terms }) => terms) ?? []
  const relicsIn = (entry) =>
    termsIn(entry)
      .flatMap(({ kind, relic }) => (kind === 'relic' ? relic : []))
      .filter(({ id, upgraded }) => !upgraded && !RELICS[id].rare)
  const plain = (id) => effectOf(secondEdition.book, id)
  const unstocked = secondEdition.card.relics.find(
    ({ rare, family }) => !rare && !steps[0].entry.map.families.includes(family),
  ).id
  const carriedAt = ({ stop }) =>
    steps
      .find(({ entry }) => isDeepStrictEqual(entry.stop, stop))
      .state.seats[0].relics.find(({ id }) => !RELICS[id].rare)?.id
  const twoRelics = (entry) => relicsIn(entry).length === 2
  const relicForCarrier = (entry) => relicsIn(entry).length > 0 && carriedAt(entry)
  const colouredDie = (entry) =>
    termsIn(entry).find(({ kind, colour }) => kind === 'die' && colour !== 'black')
  const wagerIn = ({ stop }) => stop?.choices.find(({ wager }) => wager)?.wager
  const [firstAttack, secondAttack] = [
    ({ deal }) => deal?.coming,
    ({ deal }) => deal?.villain.grade === 'boss' && !deal.coming,
  ]

  // prettier-ignore
  test.each([
    [map, ({ map }) => map.steps.pop(), /^A map has 4 steps, not 3$/],
    [map, ({ map }) => map.families.pop(), /^A road has relics of 4 families$/],
    [map, ({ map }) => (map.steps[1][0].next = [7]), /^Place 1 in step 2 of the map leads to a place that is not there$/],
    [map, ({ map }) => (map.steps[1][0].next = []), /^Place 1 in step 2 of the map leads nowhere$/],
    [map, ({ map }) => (map.steps[0][0].next = [1]), /^Place 1 in step 2 of the map cannot be reached$/],
    [map, ({ map }) => (map.steps[0][1] = { stop: 'camp', next: [1] }), /^Place 2 in step 1 of the map must be a fight$/],
    [map, ({ map }) => (map.steps[0][0].villain.traits = []), /^Place 1 in step 1 of the map has .* with traits that cannot be$/],
    [map, ({ map }) => (map.steps[0][0].villain.prize = 'regalia'), /with a grade or a prize that cannot be$/],
    [map, ({ map }) => (map.steps[0][0].villain.id = 'cinder'), /who is not of this act$/],
    [map, ({ map }) => (map.steps = map.steps.map((step, at) => step.map((place) => (at ? { stop: 'camp', next: place.next } : place)))), /^A route has 2 or 3 fights, not 1$/],
    [map, ({ map }) => (map.boss.id = 'umbra'), /is not a boss of Tanglewood$/],
    [map, ({ map }) => delete map.boss.later, /does not have those rules and that prize$/],
    [stop, (entry) => delete entry.stop, /^The stop for round 1 is missing$/],
    [stop, ({ stop }) => (stop.id = 'pedlar'), /^The Pedlar is not what round 1 leads to$/],
    [stop, ({ stop }) => stop.choices.pop(), /has 5 choices here, not 4$/],
    [stop, ({ stop }) => stop.choices[1].terms.push({ kind: 'score', amount: 999 }), /^Choice 2 is not one that .* could offer$/],
    [twoRelics, (entry) => Object.assign(...relicsIn(entry)), /could not offer those relics together$/],
    [twoRelics, (entry) => Object.assign(relicsIn(entry)[0], plain(unstocked)), /^The .* is not found on this road$/],
    [relicForCarrier, (entry) => Object.assign(relicsIn(entry)[0], plain(carriedAt(entry))), /^The .* is carried already, so it cannot be offered$/],
    [colouredDie, (entry) => (colouredDie(entry).colour = 'black'), /^Choice \d is not one that .* could offer$/],
    [wagerIn, (entry) => (wagerIn(entry).colour = 'black'), /^Choice \d is not one that .* could offer$/],
    [stop, (entry) => (entry.rolls = [6]), /^No wager is rolled after this move$/],
    [rolls, ({ rolls }) => rolls.push(6), /^The wager is on \d+ dice, not \d+$/],
    [rolls, ({ rolls }) => (rolls[0] = 7), /^A die cannot roll 7$/],
    [firstAttack, ({ deal }) => delete deal.coming, /has a second attack to show$/],
    [firstAttack, ({ deal }) => (deal.coming = []), /^An attack has 1 to 14 cells, not 0$/],
    [secondAttack, ({ deal }) => deal.rectangles.pop(), /^The second attack of .* is not the one that was on show$/],
    [secondAttack, ({ deal }) => deal.villain.traits.pop(), /^Round 6 is against .*, as the map showed$/],
  ])('with an edited draw is refused (%#)', (has, edit, message) => {
    expect(refusal(has, () => {})).toBeUndefined()
    expect(refusal(has, edit)).toMatch(message)
  })

  test("may have capitals and spaces round a choice's id, as round any other word", () => {
    const { entry } = steps.find(({ entry }) => entry.stop)
    const typed = structuredClone(entry)
    typed.stop.choices[0].id = ' Take '
    expect(runEntry.parse(typed)).toEqual(runEntry.parse(entry))
  })

  const withHero = (setup, change) => ({ ...setup, heroes: [{ ...setup.heroes[0], ...change }] })
  const withPower = (setup, power) => withHero(setup, { power })
  const { name } = sturdySetup().heroes[0]

  test.each([
    [{ ...sturdySetup(), rank: 3 }, 'Those "hardships" are not the rules of rank 3'],
    [{ ...sturdySetup(), rules: 'classic' }, 'Classic has no edition 2'],
    [withPower(sturdySetup(), undefined), 'Every hero has a "power"'],
    [withPower(sturdySetup(), plain('tide')), `${name} cannot set out with Low Tide`],
    [
      withPower(sturdySetup(), { ...plain('brace'), upgraded: true }),
      `${name} cannot set out with Brace+`,
    ],
    [
      withHero(sturdySetup(), { dice: byColour(() => 4), storage: byColour(() => 4) }),
      'A hero rolls at most 16 dice',
    ],
    [withPower(adventureSetup(), { id: 'tide', numbers: [2] }), 'Low Tide is not in this edition'],
    [
      withPower(adventureSetup(), { id: 'brace', numbers: [9], upgraded: true }),
      'Brace+ is not in this edition',
    ],
  ])('with an impossible setup is refused (%#)', (setup, message) => {
    expect(runSetup.safeParse(setup).error.issues[0].message).toBe(message)
  })
})

test("End round's preview has all the points that follow it, a bounty or a win's among them", () => {
  const { steps } = logOf(sturdySetup())
  const previews = steps.flatMap(({ entry }, at) => {
    if (!entry.end) return []
    const before = viewOf(steps[at - 1].state)
    const then = steps.slice(at).find(({ state }) => state.phase !== 'to-stop').state
    const gain = then.seats[0].score - before.seats[0].score
    expect(before.end.score + before.end.bonus).toBe(gain)
    return before.end.bonus > 0 ? before.villain.grade : []
  })
  expect(new Set(previews)).toEqual(new Set(['fierce', 'boss']))
})

test("a run's rounds tell of the rest after each act but the last", () => {
  const { run, entries } = logOf(sturdySetup())
  const rests = roundsOf(run.setup, entries).flatMap(({ round, rest }) => (rest > 0 ? round : []))
  expect(rests).toEqual([6, 12])
})
