import type { GameInfo } from '#shared/games'
import { withLooks } from '#shared/looks'
import { sittersOf, type GameRecord } from '../../files/read'
import { GAMES } from '../../rules/games'
import { logToSend, outcomeOf, seatToPlay, summaryOf, type GameLog } from '../../rules/played'
import { lookOf } from '../../rules/tennis/tour/rivals'

/** A game in an opened file, ready to be listed and watched. */
export interface OpenedGame {
  readonly info: GameInfo
  readonly log: GameLog
}

/** Describes a record like a game of the club's. Its id is its place in the list. */
export function openedGameOf(record: GameRecord, id: number): OpenedGame {
  const { about, played } = record
  const outcome = seatToPlay(played) === null ? outcomeOf(played) : undefined
  const sitters = sittersOf(record).map((who) => ({ ...who, look: who.rival && lookOf(who.rival) }))
  const seats = withLooks(sitters).map(({ name, level, rival, look }, seat) => {
    const { place = null, gaveUp = false, run } = outcome?.[seat] ?? {}
    const { hero = null, score = null, rounds = null } = run ?? {}
    return { name, level, rival, look, playerId: null, place, gaveUp, hero, score, rounds }
  })
  const info: GameInfo = {
    id,
    seats,
    kind: played.kind,
    mode: GAMES[played.kind].mode(played.setup as never),
    summary: summaryOf(played),
    dice: about.dice ?? 'app',
    assisted: about.assisted ?? false,
    voided: about.voided ?? false,
    chosenSeed: about.chosenSeed ?? false,
    seed: about.seed ?? null,
    daily: about.daily ?? null,
    startedAt: about.startedAt ?? null,
    endedAt: about.endedAt ?? null,
    over: outcome !== undefined,
    position: 0,
    rated: false,
    imported: false,
    lesson: false,
    sealed: false,
    uncounted: null,
    typed: false,
    event: null,
  }
  return { info, log: logToSend(played) }
}
