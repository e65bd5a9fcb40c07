import type { DiceSource, GameKind } from '#shared/games'
import { nameKey } from '#shared/names'
import { sittersOf, type GameRecord } from '../../files/read'
import { contentOf } from '../../rules/content'
import type { SetupOf } from '../../rules/game'
import { GAMES } from '../../rules/games'
import { scoreToKeep, type KeptScore } from '../../rules/kept-score'
import type { Outcome } from '../../rules/outcome'
import { outcomeOf, seatToPlay, takesRealDice } from '../../rules/played'
import { hashOf } from '../play/results'
import type { Identity } from './known-games'

/** All that an import needs of a record once it has been replayed, so that it never is again. */
export interface CheckedGame {
  readonly about: GameRecord['about']
  readonly identity: Identity
  readonly kind: GameKind
  readonly setup: SetupOf<GameKind>
  readonly sitters: ReturnType<typeof sittersOf>
  readonly dice: DiceSource
  /** Its entries, as JSON. */
  readonly log: string
  readonly score: KeptScore
  /** Null unless it is over. */
  readonly outcome: Outcome | null
  /** Why it can only be watched, with its place in the files. */
  readonly unfit?: string
}

export function checkedGameOf(record: GameRecord, place: string): CheckedGame {
  const { about, played } = record
  const { kind, setup, entries } = played
  const fingerprint = hashOf(contentOf(played))
  const names = setup.players.map(nameKey)
  const fileId = about.id ?? hashOf(fingerprint + JSON.stringify(names))
  const over = seatToPlay(played) === null
  const sitters = sittersOf(record)
  const people = sitters.every(({ level }) => !level)
  const undealt = GAMES[kind].opening && entries.length === 0
  return {
    about,
    identity: { fileId, fingerprint, names, moves: entries.length, over },
    kind,
    setup,
    sitters,
    dice: about.dice === 'real' && takesRealDice(played) && people ? 'real' : 'app',
    log: JSON.stringify(entries),
    score: scoreToKeep(played),
    outcome: over ? outcomeOf(played) : null,
    ...(undealt && { unfit: `${place}: the run has no first round` }),
  }
}

export const contentOfChecked = ({ kind, setup, log }: CheckedGame) =>
  contentOf({ kind, setup, entries: JSON.parse(log) })
