import { expect, test } from 'vitest'
import { openClub } from '../../testing/club'
import { eventPlan, openEvent, tennisTerms } from '../../testing/events'

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy']

async function openCup(count) {
  const names = NAMES.slice(0, count)
  const cup = await openEvent(openClub(), 'single-elimination', names, { thirdPlace: true })
  async function places() {
    const { standings, entrants } = await cup.view()
    const nameOf = (entrant) => entrants.find(({ id }) => id === entrant).name
    return standings.map(({ place, entrant }) => `${place} ${nameOf(entrant)}`).join(', ')
  }
  const sections = async () => (await cup.view()).tournament.sections.map(({ key }) => key)
  return { ...cup, places, sections }
}

test.each([
  [2, 1, '1 Ann, 2 Bo'],
  [3, 2, '1 Ann, 2 Bo, 3 Cy'],
  [4, 4, '1 Ann, 2 Bo, 3 Cy, 4 Di'],
  [5, 5, '1 Ann, 2 Bo, 3 Cy, 4 Di, 5 Ed'],
  [6, 6, '1 Ann, 2 Bo, 3 Cy, 4 Di, 5 Ed, 5 Flo'],
  [9, 9, '1 Ann, 2 Bo, 3 Cy, 4 Di, 5 Ed, 5 Flo, 5 Gus, 5 Hal, 9 Ivy'],
])('%i entrants play %i matches, as estimated', async (count, matches, places) => {
  const cup = await openCup(count)
  for (let open; ([open] = await cup.open())[0];) await cup.type(...open.split(' v ').sort())
  expect([(await cup.texts()).length, await cup.places()]).toEqual([matches, places])
  expect(await cup.sections()).toEqual(count < 4 ? ['winners'] : ['winners', 'third'])
  const { kind } = eventPlan('single-elimination', [])
  const shape = { kind, terms: tennisTerms(), entrants: count, thirdPlace: true }
  expect(await openClub().call('estimateEvent', shape)).toMatchObject({ matches })
})

test('it comes before the final, which may still be played first', async () => {
  const cup = await openCup(4)
  await cup.type('Ann', 'Di')
  await cup.type('Bo', 'Cy', 'w/o')
  expect(await cup.open()).toEqual(['Di v Cy', 'Ann v Bo'])
  await cup.type('Bo', 'Ann')
  expect([await cup.places(), await cup.champions()]).toEqual(['1 Bo, 2 Ann, 3 Cy, 3 Di', []])
  await cup.beat('Di', 'Cy')
  expect([await cup.places(), await cup.champions()]).toEqual(['1 Bo, 2 Ann, 3 Di, 4 Cy', ['Bo']])
})

test('one who has withdrawn gives it away, and two leave it unplayed', async () => {
  const [one, both] = [await openCup(4), await openCup(4)]
  for (const cup of [one, both]) await cup.withdraw('Cy')
  await one.type('Ann', 'Di')
  await both.withdraw('Di')
  for (const cup of [one, both]) await cup.type('Ann', 'Bo')
  expect(await one.places()).toBe('1 Ann, 2 Bo, 3 Di, 4 Cy')
  expect(await both.places()).toBe('1 Ann, 2 Bo, 3 Cy, 3 Di')
  expect(await both.champions()).toEqual(['Ann'])
})

test("a semi-final's correction voids it, and undoing that brings it back", async () => {
  const cup = await openCup(4)
  const semi = await cup.type('Ann', 'Di')
  await cup.type('Bo', 'Cy')
  await cup.type('Di', 'Cy')
  await cup.correct(semi, 'Di', '', true)
  expect(await cup.open()).toEqual(['Ann v Cy', 'Di v Bo'])
  await cup.correct(semi, 'Ann', '', true)
  expect(await cup.open()).toEqual(['Ann v Bo'])
})

test('a latecomer who makes three into four brings it about', async () => {
  const cup = await openCup(3)
  await cup.type('Bo', 'Cy')
  await cup.join('Di')
  await cup.type('Ann', 'Di')
  expect(await cup.open()).toEqual(['Di v Cy', 'Ann v Bo'])
  expect(await cup.sections()).toEqual(['winners', 'third'])
})
