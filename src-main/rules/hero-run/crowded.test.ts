import { expect, test } from 'vitest'
import { POWER_IDS } from '#shared/hero-run/content'
import { must } from '#shared/result'
import { byColour } from './colours'
import { SECOND_BOOK } from './effects/books/second'
import { effectOf } from './effects/cards'
import { replay, startRun } from './run'
import { powerOpenings, variantsOf } from './solver/variants'
import crowded from './testing/crowded-round.json'
import { rulesOf } from './turn'
import { viewOf } from './view'

/** The crowded round, with so many dice of each colour. */
function dealt(power, each) {
  const [fork, { path, deal }] = crowded.moves
  const hero = {
    ...crowded.setup.heroes[0],
    dice: byColour(() => each),
    power: effectOf(SECOND_BOOK, power),
  }
  const roll = () => Array.from({ length: each }, (_, at) => 1 + (at % 6))
  const run = [fork, { path, deal: { ...deal, rolls: byColour(roll) } }].reduce(
    (run, line) => must(replay(run, line)).state,
    startRun({ ...crowded.setup, heroes: [hero] }),
  )
  return { ...run, rules: { ...run.rules, book: SECOND_BOOK } }
}

test.each(POWER_IDS)('with %s, twice the dice are at most twice the view and the search', (id) => {
  const [some, twice] = [dealt(id, 12), dealt(id, 24)]
  const sizeOf = (run) => JSON.stringify(viewOf(run)).length
  expect(sizeOf(twice)).toBeLessThan(2 * sizeOf(some))
  const variants = ({ turn }) =>
    variantsOf(rulesOf(turn), turn.dealt, powerOpenings(rulesOf(turn), turn.dealt, turn.power))
      .length
  expect(variants(twice)).toBe(variants(some))
})

test('the most dice that a file may hold make a view of under 300 kB', () => {
  const run = crowded.moves.reduce(
    (run, line) => must(replay(run, line)).state,
    startRun(crowded.setup),
  )
  const view = viewOf(run)
  expect(view.tray).toHaveLength(495)
  expect(view.power.alike.flat()).toHaveLength(495)
  expect(JSON.stringify(view).length).toBeLessThan(300_000)
})
