import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pick, seededDice } from '../dice'
import { tennis } from './game'
import { dealHands } from './held/hands'
import { startMatch, toPlay } from './match'
import { offeredStrokes } from './strokes'
import { everyStyle, styleFor } from './styles'
import { DOUBLES, anySetup, newMatch, play, randomMatch } from './testing/matches'
import { usualStroke } from './usual'
import { viewOf } from './view'

const styled = (...ids) => ({ styles: ids.map((id) => styleFor(id, {}).value) })

function offerAfter(setup, ...entries) {
  const { match, cues } = play(newMatch({ format: 'set', ...setup }), ...entries)
  return viewOf(match, cues).turn.usual
}

test.each(['rolled', 'held', 'real'])(
  'with %s dice, four who take every offer each hit a quarter of the strokes',
  (kind) => {
    const strokes = [0, 0, 0, 0]
    for (let seed = 0; seed < 60; seed++) {
      const dice = seededDice(seed, kind)
      const held = kind === 'held' ? dealHands(4, dice) : undefined
      let match = startMatch({ format: 'set', rules: 'advanced', players: DOUBLES, held })
      let { generator } = tennis.newChance(dice, kind === 'real' ? 'real' : 'app')
      const cues = []
      while (toPlay(match) !== null) {
        strokes[toPlay(match)]++
        const given = kind === 'real' ? dice.roll(20) : undefined
        const step = tennis.play(match, { ...usualStroke(match, cues), given }, { generator }).value
        ;({ state: match, generator } = step)
        cues.push(...step.cues)
      }
    }
    const all = strokes.reduce((a, b) => a + b)
    for (const own of strokes) expect(Math.abs(own / all - 0.25)).toBeLessThan(0.02)
  },
)

test('a chosen shot is offered again, but not its effects or its aim', () => {
  const offer = offerAfter(
    { rules: 'advanced', players: DOUBLES },
    { serve: 7, roll: 15 },
    { shot: 'straight', aim: 2, roll: 16 },
    { shot: 'straight', aim: 1, roll: 15 },
    { shot: 'topspin', aim: 2, calm: true, roll: 15 },
    { shot: 'slice', aim: 1, roll: 15 },
  )
  expect(offer).toEqual({ shot: 'topspin', aim: 0 })
})

test.each([
  ['big-server', 8, 'straight'],
  ['baseliner', 5, 'topspin'],
  ['slicer', 5, 'slice'],
  ['touch-player', 5, 'dropshot'],
])('a %s starts on Serve %i and %s', (id, serve, shot) => {
  expect(offerAfter(styled(id, id))).toEqual({ serve })
  expect(offerAfter(styled(id, id), { serve: 5, roll: 10 })).toEqual({ shot })
})

test('a style’s shot gives way to the one that its player chose', () => {
  const rally = [{ serve: 5 }, { shot: 'straight' }, { shot: 'slice' }]
  const entries = rally.map((stroke) => ({ ...stroke, roll: 15 }))
  expect(offerAfter(styled('slicer', 'slicer'), ...entries)).toEqual({ shot: 'straight' })
})

test('a harder serve that is offered for a cracked racket goes with that racket', () => {
  const cracked = [{ serve: 5, roll: 1 }]
  expect(offerAfter({ rules: 'advanced' }, ...cracked)).toEqual({ serve: 6 })
  expect(offerAfter({ rules: 'advanced' }, ...cracked, { serve: 6, roll: 2 })).toEqual({ serve: 5 })
})

test('no stroke that is just as safe sends a harder ball than the one on offer', () => {
  const styles = fc.array(fc.constantFrom(...everyStyle({})), { minLength: 4, maxLength: 4 })
  fc.assert(
    fc.property(anySetup, fc.option(styles), fc.integer(), fc.nat(), (plain, styles, seed, cut) => {
      const setup = { ...plain, format: 'short-set', styles: styles ?? undefined }
      const { entries } = randomMatch(setup, seed)
      const { match, cues } = play(startMatch(setup), ...entries.slice(0, cut % entries.length))
      const { options, usual } = viewOf(match, cues).turn
      const cards = options.filter(({ stroke: s }) => s.aim === usual.aim && !s.calm && !s.press)
      const offer = cards.find(({ stroke: s }) => s.shot === usual.shot && s.serve === usual.serve)
      const better = cards.filter(
        (card) => card !== offer && card.chance >= offer.chance && card.passes >= offer.passes,
      )
      expect(better).toEqual([])
    }),
    { numRuns: 300 },
  )
})

/** Plays a long match in which one stroke in five is not the offer, and asks at every turn. */
function followMatch(strokes, ask) {
  const dice = seededDice('long')
  let match = newMatch({ format: 'best-of-5', rules: 'advanced' })
  const cues = []
  for (let stroke = 0; stroke < strokes; stroke++) {
    const offer = ask(match, cues)
    const chosen = dice.roll(5) === 1 ? pick(dice, offeredStrokes(match)) : offer
    const step = play(match, { ...chosen, roll: dice.roll(20) })
    match = step.match
    cues.push(...step.cues)
  }
}

test('the offer is the same whether a match was followed or has just been opened', () => {
  followMatch(200, (match, cues) => {
    const offer = usualStroke(match, cues)
    expect(usualStroke(match, structuredClone(cues))).toEqual(offer)
    return offer
  })
})

test('an offer late in a match weighs no more replies than an early one', () => {
  let weighed = 0
  const habit = () => (weighed++, [])
  followMatch(400, (match, cues) => {
    weighed = 0
    const offer = usualStroke(match, cues, [habit, habit])
    // The six serves, for this turn and for the player's last.
    expect(weighed).toBeLessThanOrEqual(12)
    return offer
  })
})
