import type { GameKind } from '#shared/games'
import { must } from '#shared/result'
import type { Envelope } from '../files/envelope'
import { readerOf } from '../files/fields'
import { badFile } from '../files/bad-file'
import { checkRecord } from '../files/read'
import { GAMES } from '../rules/games'
import { seatToPlay, type Played } from '../rules/played'

const adviceIn = <Kind extends GameKind>({ kind, state }: Played<Kind>) =>
  must(GAMES[kind].coach.advice(state))

export function adviceOn(envelope: Envelope): object {
  const { adviceOnPosition } = GAMES[envelope.game].coach
  if (adviceOnPosition && envelope.position !== undefined)
    return readerOf(adviceOnPosition, 'position')(envelope.position)
  const { played } = checkRecord(envelope)
  if (seatToPlay(played) === null)
    throw badFile('the game is over, so there is no move to advise on')
  return adviceIn(played)
}
