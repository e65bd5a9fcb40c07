import { seededDice } from '../dice'
import type { Lesson } from '../game'

const players = ['Rex', 'Clover']
const rolling = (name: string) => ({ generator: seededDice(name).save(), seed: null })

export const FIRST_LESSON: Lesson<'tennis'> = {
  setup: { format: 'game', rules: 'advanced', players },
  chance: rolling('lesson 77221'),
}

export const HELD_LESSON: Lesson<'tennis'> = {
  setup: {
    format: 'game',
    rules: 'basic',
    players,
    held: [
      [6, 10, 17],
      [2, 7, 14],
    ],
  },
  chance: rolling('held lesson 9639'),
}
