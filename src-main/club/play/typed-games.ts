import { randomUUID } from 'node:crypto'
import type { MatchResult } from '#shared/events/types'
import type { Mode } from '#shared/games'
import type { TypedScore } from '../../rules/event-match'
import type { matchUnder } from '../../rules/games'
import { insertGame, markVoided, type NewGame, type NewSeat } from '../../store/games/games'
import { closeTypedGame, writeTypedScore } from '../../store/games/typed-games'
import type { Transaction } from '../../store/store'
import { gameById } from './loaded-games'
import { FRIENDLY } from './new-game'
import { retally } from './results'
import { mustSitApart } from './seating'

// A result that is typed in, for an event or as a friendly, is a finished game with no log.

type Match = ReturnType<typeof matchUnder>

/** A score in a form that reads back as the same. */
export const scoreToType = ({ typed }: Match, score: TypedScore) =>
  [typed.write(score), score.gaveUp && 'ret.'].filter(Boolean).join(' ')

/** For text that fits only as the loser's score: the same score, as the winner would type it. */
export function turnedScore(match: Match, text: string): string | undefined {
  const { read, turn } = match.typed
  const turned = !read(text).ok && read(turn(text))
  return turned && turned.ok ? scoreToType(match, turned.value) : undefined
}

interface TypedGame extends Partial<Pick<NewGame, 'eventId' | 'fixture'>> {
  readonly mode: Mode
  /** The first has the even seats. */
  readonly sides: readonly (readonly NewSeat[])[]
  readonly at: number
  /** Its entry in its event's log. */
  readonly entry?: number
}

/** Stores it as the club's latest result. It is void, and so in no sum, until it is given a score. */
export function insertTypedGame(
  store: Transaction,
  { kind, rated, typed }: Match,
  { sides: [first, second], at, entry, ...game }: TypedGame,
): number {
  const seats = first!.flatMap((member, index) => [member, second![index]!])
  mustSitApart(seats)
  const id = insertGame(store, {
    ...FRIENDLY,
    ...game,
    kind,
    setup: { players: seats.map(({ name }) => name), ...typed.record().rules } as NewGame['setup'],
    rated: rated && seats.every(({ level }) => !level),
    voided: true,
    uid: randomUUID(),
    seats,
    startedAt: at,
  })
  closeTypedGame(store, id, entry ?? null, at)
  return id
}

/** Gives it a result, in which side 0 has the even seats. Ratings are left to the caller. */
export function scoreTypedGame(
  store: Transaction,
  { typed }: Match,
  id: number,
  { result, winners, voided }: { result: MatchResult; winners: number; voided: boolean },
): void {
  const { hero } = typed.record()
  const seats = gameById(store, id).seats.map((_, seat) => {
    const place = seat % 2 === winners ? 1 : 2
    return { place, hero, score: result.score?.[place - 1] ?? null }
  })
  retally(store, id, () => {
    writeTypedScore(store, id, { kind: 'typed', result }, seats)
    markVoided(store, id, voided)
  })
}
