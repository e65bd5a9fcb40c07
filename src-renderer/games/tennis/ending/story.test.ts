import { expect, test } from 'vitest'
import { games } from '../../../../src-main/rules/tennis/testing/logs'
import { at, openClub, tennisPlan } from '../../../../src-main/testing/club'
import { ESCAPE, toldMatch } from '../../../../src-main/testing/told'
import { changesOf, momentsOf } from './story'

const textsOf = (lines) => lines.map(({ text }) => text)
const told = async (choices, ...parts) =>
  textsOf(momentsOf(await toldMatch(openClub(), ['Ann', 'Bo'], choices, ...parts)))

test('a comeback leads, and the turning point names the stroke', async () => {
  expect(await told({}, ESCAPE)).toEqual([
    'Ann came back from 0-40, saving 3 match points.',
    "It turned at deuce, when Bo's Straight needed 8 and got 6.",
  ])
})

test('a racket broken on match point is told once, even if that was the turning point', async () => {
  const crack = { serve: 5, roll: 1 }
  expect(await told({ rules: 'advanced' }, '0', crack, '0', crack)).toEqual([
    "Bo's racket broke on match point.",
    'Ann won every point.',
  ])
  const tiebreak = [games('01010101'), '0', crack, '0000']
  expect(await told({ rules: 'advanced', format: 'short-set' }, ...tiebreak, crack)).toEqual([
    "Bo's racket broke on match point.",
  ])
})

test('a longer match is told in sets and games', async () => {
  const sets = games('111111' + '000000' + '10' + '00000')
  expect(await told({ format: 'best-of-3' }, sets)).toEqual([
    'Ann came back from a set down.',
    "It turned at 1-1 in the 3rd set, when Bo's Straight needed 8 and got 6.",
  ])
  expect(await told({ format: 'short-set' }, games('01010101'), '0000000')).toEqual([
    "It turned in the tiebreak, when Bo's serve needed 10 and got 6.",
  ])
  expect(await told({ format: 'short-set' }, games('00100'))).toEqual([
    'Ann led from the first game to the last.',
  ])
})

test('a retirement is not told as a comeback, even before a ball is hit', async () => {
  const club = openClub()
  const behind = await toldMatch(club, ['Ann', 'Bo'], {}, '1110')
  const unstarted = await club.call('startTennis', tennisPlan(['Cy', 'Bo']))
  for (const view of [behind, unstarted])
    expect(textsOf(momentsOf(await club.call('giveUp', { ...at(view), seat: 1 })))).toEqual([
      'Bo retired.',
    ])
})

test('a first win, the head-to-head and the ratings follow the series', async () => {
  const club = openClub()
  async function after(points) {
    const view = await toldMatch(club, ['Ann', 'Bo'], { rated: true }, points)
    return [momentsOf(view)[0].text, ...textsOf(changesOf(view))]
  }
  expect(await after('1111')).toEqual([
    'Bo won every point.',
    'That was the first meeting of Bo and Ann.',
    'Bo goes top of the singles ratings.',
  ])
  expect(await after('0000')).toEqual([
    "Ann's first win over Bo, at the 2nd try.",
    'Ann and Bo are level at 1-1, head to head.',
    'Ann goes top of the singles ratings.',
  ])
  expect(await after('0000')).toEqual(['Ann won every point.', 'Ann leads Bo 2-1, head to head.'])
})

test('doubles tells of the partnership, and guests have no records', async () => {
  const club = openClub()
  const changes = async (names, points) =>
    textsOf(changesOf(await toldMatch(club, names, {}, points)))
  const four = ['Ann', 'Bo', 'Cy', 'Di']
  expect(await changes(four, '0000')).toEqual(['A first win together for Ann & Cy.'])
  await changes(four, '1111')
  expect(await changes(four, '0000')).toEqual(['Ann & Cy have won 2 of 3 together.'])
  expect(await changes([null, 'Bo'], '0000')).toEqual([])
})

test('partners who are level in the ratings are both named', async () => {
  const view = await toldMatch(openClub(), ['Ann', 'Bo', 'Cy', 'Di'], { rated: true }, '0000')
  expect(textsOf(changesOf(view))).toContain('Ann & Cy share the top of the doubles ratings.')
})
