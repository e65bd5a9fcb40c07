import { logOf } from '../rules/tennis/testing/logs'
import { at, tennisPlan } from './play'

/** Rolls a match's log with real dice, from its start. The parts are as `logOf` takes them. */
export async function rollOut(club, view, ...parts) {
  for (const { roll, ...stroke } of logOf(view.board.setup, ...parts).entries)
    view = await club.call('playStroke', { ...at(view), stroke, roll })
  return view
}

export async function toldMatch(club, names, choices, ...parts) {
  const view = await club.call('startTennis', tennisPlan(names, { dice: 'real', ...choices }))
  return rollOut(club, view, ...parts)
}

/** Side 0 wins one game from love-forty, which earns Great Escape. */
export const ESCAPE = '111' + '00000'
