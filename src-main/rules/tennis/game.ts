import { ok, refuse } from '#shared/result'
import { diceFrom } from '../dice'
import { rotated } from '../seats'
import { countsOf } from './counts'
import { eventMatch } from './event-match'
import { dealHand } from './held/hands'
import { FIRST_LESSON, HELD_LESSON } from './lessons'
import { apply, replay, toPlay } from './match'
import { fileVersion, tennisEntry, tennisSetup } from './record'
import { outcomeOf, standing } from './result'
import { searcher } from './searcher'
import { scoreOf, summary } from './summary'
import { viewOf } from './view'
import type { Game } from '../game'

const play: Game<'tennis'>['play'] = (match, { given, ...stroke }, { generator }) => {
  if (stroke.roll !== undefined && !match.held) {
    return refuse('malformed', 'A stroke names its die only with held dice')
  }
  const roll = given ?? stroke.roll
  if (!generator) {
    return roll === undefined
      ? refuse('wrong-dice', 'This match is played with real dice: give the number rolled')
      : replay(match, { ...stroke, roll })
  }
  if (roll !== undefined && !match.held) {
    return refuse('wrong-dice', 'The app rolls the dice in this match')
  }
  const dice = diceFrom(generator)
  const step = apply(match, { ...stroke, roll }, dice)
  return step.ok ? ok({ ...step.value, generator: dice.save() }) : step
}

export const tennis: Game<'tennis'> = {
  ...searcher,
  setup: tennisSetup,
  entry: tennisEntry,
  file: { version: fileVersion, laterFields: { held: 2, draw: 2 } },
  lesson: FIRST_LESSON,
  moreLessons: { held: HELD_LESSON },
  mode: ({ players }) => (players.length === 4 ? 'doubles' : 'singles'),
  // An app that knows no editions drops the field from a file, and the game is still the same one.
  canonical: ({ tourEdition, ...rules }) => ({ ...rules, finalSet: rules.finalSet ?? 'tiebreak' }),
  again: ({ styles, held, ...rules }) =>
    ok({ ...rules, ...(styles && { styles: rotated(styles, 1) }), held: Boolean(held) }),
  deal: ({ held, ...rules }, players, diceOf) => ({
    ...rules,
    players,
    ...(held && { held: held === true ? players.map((_, seat) => dealHand(diceOf(seat))) : held }),
  }),
  takesRealDice: ({ held }) => !held,
  newChance: (fresh, source) => ({ generator: source === 'app' ? fresh.save() : null, seed: null }),
  play,
  giveUp: (match, seat) => replay(match, { retire: seat }),
  endsOnGivingUp: true,
  toPlay,
  view: viewOf,
  score: scoreOf,
  summary,
  outcome: outcomeOf,
  eventMatch,
  counts: countsOf,
  standing,
}
