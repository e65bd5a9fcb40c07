import type { Input } from '#shared/contract'
import type { ScoreReading } from '#shared/contract/typing'
import { Refused, must } from '#shared/result'
import { beatText } from '../../rules/club-log'
import { linesOf } from '../../rules/events/folded'
import type { Decided } from '../../rules/events/format'
import { turnedScore } from '../play/typed-games'
import { matchOf, type ClubEvent } from './event'
import { mustBeOpen } from './fixtures'
import { correctedResult, typedResult } from './typed'
import { namedResult } from './words'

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
  const turned = turnedScore(matchOf(event, fixture), score)
  if (turned) return { turned }

  const result =
    'result' in was
      ? correctedResult(event, was, winner, score)
      : must(typedResult(event, fixture, winner, score))
  return { text: beatText(namedResult(event, { fixture, result })) }
}
