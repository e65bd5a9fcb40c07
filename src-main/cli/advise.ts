import type { Envelope } from '../files/envelope'
import { readFields } from '../files/fields'
import { badFile } from '../files/json'
import { checkRecord } from '../files/read'
import { isPlayOf, seatToPlay } from '../rules/played'
import { bestPlay, hintFor, position } from '../rules/hero-run/solver'
import { advise } from '../rules/tennis/solver'

export function adviceOn(envelope: Envelope): object {
  if (envelope.game === 'hero-run' && envelope.position !== undefined) {
    const { exact, damage, score, steps } = bestPlay(
      readFields(position, envelope.position, 'position'),
    )
    return { exact, damage, score, steps }
  }
  const { played } = checkRecord(envelope)
  if (seatToPlay(played) === null)
    throw badFile('the game is over, so there is no move to advise on')
  if (isPlayOf('tennis', played)) return advise(played.state)
  if (!isPlayOf('hero-run', played) || played.state.phase !== 'placing')
    throw badFile('the run has no dice waiting to be placed')
  const { exact, damage, score, steps } = hintFor(played.state)
  return { exact, damage, score, steps }
}
