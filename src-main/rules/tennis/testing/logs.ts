import { toPlay } from '../match'
import { sideOf } from '../score'
import { newMatch, play } from './matches'

/**
 * The log of a match told in parts. A text such as "0010" gives points to those sides, with rolls
 * that have no other effect, and anything else is a line of the log.
 */
export function logOf(setup, ...parts) {
  let match = newMatch(setup)
  const [entries, cues] = [[], []]
  function add(...lines) {
    const step = play(match, ...lines)
    match = step.match
    entries.push(...lines)
    cues.push(...step.cues)
  }
  for (const part of parts.flat()) {
    if (typeof part !== 'string') add(part)
    else
      for (const side of part) {
        const server = toPlay(match)
        const aim = match.setup.players.length === 4 ? { aim: server } : {}
        if (sideOf(server) !== Number(side)) add({ serve: 10, roll: 6 })
        else add({ serve: 5, roll: 10 }, { shot: 'straight', roll: 6, ...aim })
      }
  }
  return { match, entries, cues }
}

/** Love games for the given sides, as points. */
export const games = (sides) => [...sides].map((side) => side.repeat(4)).join('')
