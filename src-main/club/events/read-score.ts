import type { Input } from '#shared/contract'
import type { ScoreReading } from '#shared/contract/typing'
import { scoreText } from '#shared/events/words'
import { Refused, must } from '#shared/result'
import { linesOf } from '../../rules/events/folded'
import type { Decided } from '../../rules/events/format'
import { matchOf, type ClubEvent } from './event'
import { mustBeOpen } from './fixtures'
import { correctedResult, scoreToType, typedResult } from './typed'
import { namesIn } from './words'

function decidedIn(event: ClubEvent, id: number): Decided {
  const line = linesOf(event).find(({ entry }) => entry.id === id)
  if (line && 'result' in line) return line
  throw new Refused('not-found', `${event.info.name} has no such result`)
}

/** What typing a score, or correcting a result to it, would record. */
export function readScore(
  event: ClubEvent,
  { of, winner, score }: Input<'readScore'>,
): ScoreReading {
  const was =
    'result' in of ? decidedIn(event, of.result) : { fixture: mustBeOpen(event, of.fixture) }
  const { fixture } = was
  const read = typedResult(event, fixture, winner, score)
  const turned =
    !read.ok && typedResult(event, fixture, winner, matchOf(event, fixture).typed.turn(score))
  if (turned && turned.ok) return { turned: scoreToType(event, { fixture, result: turned.value }) }

  const result = 'result' in was ? correctedResult(event, was, winner, score) : must(read)
  return {
    text: `${namesIn(event, { fixture, result }).join(' beat ')} ${scoreText(result)}`.trim(),
  }
}
