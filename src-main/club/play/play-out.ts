import type { GameKind, GameView } from '#shared/games'
import { Refused, must } from '#shared/result'
import type { DrawnStep, MoveOf } from '../../rules/game'
import { GAMES } from '../../rules/games'
import { logToSend } from '../../rules/played'
import type { WithEntropy } from '../context'
import { commit, type Committing } from './commit'
import type { WithSearch } from './search-jobs'
import { computerToPlay, liveGameAt, loadGame, type At, type LoadedGame } from './loaded-games'
import { viewOf } from './views'

/** Plays for the computers until it is a person's turn or the game is over, with nothing to animate. */
export async function playComputers(
  club: Committing & WithEntropy & WithSearch,
  at: At,
): Promise<GameView> {
  let loaded = liveGameAt(club.store, at)
  if (!computerToPlay(loaded)) throw new Refused('not-allowed', "It is not a computer's turn")
  for (let computer = computerToPlay(loaded); computer; computer = computerToPlay(loaded)) {
    const job = { log: logToSend(loaded.played), computer, ownSeed: club.entropy() }
    await commit(club, loaded, asOneStep(loaded, await club.search.run('computerMoves', job)))
    loaded = loadGame(club.store, at.game)
  }
  return viewOf(club, loaded)
}

/** So that a whole turn is one write to the disk. */
function asOneStep<Kind extends GameKind>(
  { game, played }: LoadedGame<Kind>,
  moves: readonly MoveOf<Kind>[],
): DrawnStep<Kind> {
  const { play } = GAMES[played.kind]
  return moves.slice(1).reduce(
    (before, move) => {
      const generator = before.generator ?? game.generator
      const step = must(play(before.state, move, { seed: game.seed, generator }))
      return {
        generator: before.generator,
        ...step,
        earlier: [...(before.earlier ?? []), before.entry, ...(step.earlier ?? [])],
        cues: [...before.cues, ...step.cues],
      }
    },
    must(play(played.state, moves[0]!, game)),
  )
}
