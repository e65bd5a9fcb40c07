import { randomUUID } from 'node:crypto'
import type { GameKind, GameView } from '#shared/games'
import { Refused } from '#shared/result'
import type { Context, InTransaction, WithEntropy } from '../context'
import type { RulesOf, SetupOf } from '../../rules/game'
import { GAMES } from '../../rules/games'
import { scoreToKeep } from '../../rules/kept-score'
import { addStep, playThrough, type Played } from '../../rules/played'
import { seededDice } from '../../rules/dice'
import { setLookBack } from '../../store/records/daily'
import { advanceGame, insertGame, type NewGame, type NewSeat } from '../../store/games/games'
import { appendEntries } from '../../store/games/logs'
import { handDice, isRanked } from './deals'
import { loadGame } from './loaded-games'
import { viewOf } from './views'

/** The ways in which a game can differ from a friendly one with the app's dice. */
export type GameOptions = Partial<Omit<NewGame, 'kind' | 'mode' | 'setup' | 'seats'>>

export const FRIENDLY = {
  dice: 'app',
  generator: null,
  seed: null,
  daily: null,
  eventId: null,
  fixture: null,
  chosenSeed: false,
  lesson: false,
  rated: false,
  assisted: false,
  imported: false,
  voided: false,
} as const satisfies GameOptions

export const freshDice = (club: WithEntropy) => seededDice(club.entropy())

/** Stores a game with its log so far. */
export function storeGame<Kind extends GameKind>(
  { store, now }: InTransaction,
  played: Played<Kind>,
  seats: readonly NewSeat[],
  options: GameOptions,
): number {
  const { kind, setup } = played
  const game: NewGame = {
    uid: randomUUID(),
    kind,
    mode: GAMES[kind].mode(setup),
    setup,
    seats,
    startedAt: now(),
    ...FRIENDLY,
    ...options,
  }
  const id = insertGame(store, game)
  advanceGame(store, id, scoreToKeep(played), game.generator)
  return id
}

/** Starts a game. `options` may bring its `Chance`, as a lesson, a daily run or a chosen seed does. */
export function newGame<Kind extends GameKind>(
  club: InTransaction<Context & WithEntropy>,
  kind: Kind,
  rules: RulesOf<Kind>,
  seats: readonly NewSeat[],
  options: GameOptions,
): GameView {
  const game = GAMES[kind]
  if (options.rated && seats.some(({ playerId }) => playerId === null)) {
    throw new Refused('not-allowed', 'A match with a guest or a computer cannot be rated')
  }
  if (options.dice === 'real' && seats.some(({ level }) => level)) {
    throw new Refused('wrong-dice', 'A computer player cannot roll real dice')
  }
  if (options.dice === 'real' && !game.takesRealDice(rules)) {
    throw new Refused('wrong-dice', "These rules need the app's dice")
  }
  const players = seats.map(({ name }) => name)
  const fresh = freshDice(club)
  const diceOf = (seat: number) => (isRanked(options, seats) ? handDice(club, seats, seat) : fresh)
  const setup = game.deal?.(rules, players, diceOf) ?? { ...(rules as SetupOf<Kind>), players }
  const played = playThrough(kind, setup, [])
  const chance = { ...game.newChance(fresh, options.dice ?? 'app'), ...options }
  if (game.opening) addStep(played, game.opening(played.state, chance))

  const id = storeGame(club, played, seats, chance)
  appendEntries(club.store, id, 0, played.entries)
  setLookBack(club.store, null)
  return viewOf(club, loadGame(club.store, id), played.cues)
}
