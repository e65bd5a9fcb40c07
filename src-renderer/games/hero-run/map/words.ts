import type { PlaceView } from '#shared/hero-run/types'
import { list } from '#shared/words'
import { rulesOf } from '../words'

const STATES: Record<PlaceView['state'], string> = {
  visited: 'Visited.',
  open: 'Go here.',
  ahead: '',
  closed: 'Out of reach.',
}

type Told = Pick<PlaceView, 'name' | 'text' | 'villain'> &
  Partial<Pick<PlaceView, 'state' | 'next'>>

/** All that the map shows of a place, for a screen reader. `after` is the step that follows it. */
export function placeText({ name, text, villain, state, next }: Told, after?: readonly Told[]) {
  const onward = after ? list(next!.map((row) => after[row]!.name)) : 'the boss'
  return [
    villain && villain.grade !== 'plain' ? `${name}, ${villain.grade}.` : `${name}.`,
    state && STATES[state],
    ...(villain ? rulesOf(villain) : [text]),
    villain?.prize && `Prize: ${villain.prize.name}.`,
    next && `Leads to ${onward}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
