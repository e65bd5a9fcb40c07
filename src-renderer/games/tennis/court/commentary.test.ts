import { expect, test } from 'vitest'
import { describeChoice, sideName } from '#shared/tennis/words'
import { review } from '../../../../src-main/rules/tennis/review'
import { newMatch, play } from '../../../../src-main/rules/tennis/testing/matches'
import { commentaryOn, windUp } from './commentary'

test('a held die spent on a miss is never called a shot', () => {
  const held = [
    [6, 7, 8],
    [2, 19, 20],
  ]
  const entries = [
    { serve: 6, roll: 6, draw: 3 },
    { shot: 'straight', roll: 2, draw: 4 },
  ]
  const start = newMatch({ held, players: ['Ann', 'Bo'] })
  const { players } = start.setup
  const { cues } = play(play(start, entries[0]).match, entries[1])
  expect(windUp(cues[0], players)).toBe('Bo spends the 2…')
  expect(commentaryOn(cues, players)).toBe(
    'Bo needs 9 and spends the 2 on a miss. New die: 4. Point to Ann.',
  )
  const [{ played, better }] = review(start.setup, entries).mistakesBySeat[1]
  expect(describeChoice(played, players)).toBe('a miss (the 2)')
  expect(describeChoice(better, players)).toBe('Dropshot (the 19)')
})

test('a pair is named in one order, whoever serves first', () => {
  expect(sideName(['Cy', 'Bo', 'ann', 'Di'], 0)).toBe('ann & Cy')
  expect(sideName(['Di', 'ann', 'Bo', 'Cy'], 1)).toBe('ann & Cy')
})
