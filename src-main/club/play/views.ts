import type { GameInfo, GameKind, GameView, ViewOf } from '#shared/games'
import type { SeatedRivals } from '#shared/tennis/tour'
import type { Context } from '../context'
import { isSealed, shownSeed, whyUncounted } from './daily-seal'
import { GAMES } from '../../rules/games'
import type { CueOf } from '../../rules/game'
import { seatToPlay, type Played } from '../../rules/played'
import type { StoredGame } from '../../store/games/games'
import { latestResultNo } from '../../store/games/logs'
import type { Store } from '../../store/store'
import { earnedIn } from './earned'
import { hasStarted, type LoadedGame } from './loaded-games'
import { rivalsIn } from './rivals'

/** What the window may know of a game. Fields are picked one by one, so that no secret slips in. */
export function infoOf(game: StoredGame, now: number): GameInfo {
  const { id, kind, mode, position, seats, summary, dice, daily, startedAt, endedAt } = game
  const { rated, assisted, imported, voided, lesson, chosenSeed } = game
  return {
    ...{ id, kind, mode, position, seats, summary, dice, daily, startedAt, endedAt },
    ...{ rated, assisted, imported, voided, lesson, chosenSeed },
    typed: game.typed,
    seed: shownSeed(game, now),
    sealed: isSealed(game, now),
    uncounted: whyUncounted(game, now),
    event: game.eventId === null ? null : { id: game.eventId, name: game.eventName! },
    over: game.resultNo !== null,
  }
}

export function whyNoCoach(game: StoredGame): string | null {
  if (game.eventId !== null) return 'The coach is off in ladders and tournaments'
  if (game.rated) return 'The coach is off in a rated match'
  return game.daily ? 'The daily run takes no hints' : null
}

export function whyNoUndo(store: Store, { game, played }: LoadedGame): string | null {
  if (game.dice !== 'real') return 'A roll made by the app cannot be undone'
  if (played.entries.length === 0) return 'There is no roll to undo'
  // A slip on match point can be mended, for as long as nothing has been built on the result.
  const settled =
    game.eventId !== null || game.voided || game.imported || game.resultNo !== latestResultNo(store)
  return game.resultNo !== null && settled
    ? 'This result is settled: void it in History instead'
    : null
}

/** A position to look at, with nothing that could be done in it. */
export function frameOf<Kind extends GameKind>(
  info: GameInfo,
  played: Played<Kind>,
  cues: readonly CueOf<Kind>[],
  rivals: SeatedRivals = info.seats.map(({ rival: id }) => id && { id, known: false }),
): GameView {
  const view: ViewOf<Kind> = {
    ...info,
    kind: played.kind,
    board: GAMES[played.kind].view(played.state, played.cues, rivals),
    cues,
    moves: played.entries.length,
    started: hasStarted(info, played),
    toPlay: seatToPlay(played),
    canUndoRoll: false,
    noCoach: 'The coach is off in a replay',
    earned: [],
  }
  return view as GameView
}

export function viewOf(
  club: Context,
  loaded: LoadedGame,
  cues: readonly CueOf<GameKind>[] = [],
  earned = earnedIn(club.store, loaded),
): GameView {
  const { game, played } = loaded
  return {
    ...frameOf(infoOf(game, club.now()), played, cues, rivalsIn(club.store, game)),
    canUndoRoll: whyNoUndo(club.store, loaded) === null,
    noCoach: whyNoCoach(game),
    earned,
  }
}
