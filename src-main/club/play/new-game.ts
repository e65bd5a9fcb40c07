import { randomUUID } from 'node:crypto'
import type { GameKind, GameView } from '#shared/games'
import type { RunSetup } from '#shared/hero-run/types'
import { Refused } from '#shared/result'
import type { TennisSetup } from '#shared/tennis/types'
import type { ClubHouse } from '../../club-house'
import { GAMES } from '../../rules/games'
import { addStep, playThrough, summaryOf, type Played } from '../../rules/played'
import { opening } from '../../rules/hero-run/run'
import { newSeed } from '../../rules/hero-run/seeds'
import { seededDice } from '../../rules/dice'
import { advanceGame, insertGame, type NewGame, type NewSeat } from '../../store/games'
import { appendEntries } from '../../store/logs'
import { openTable } from './tables'
import { viewOf } from './views'

/** The ways in which a game can differ from a friendly one with the app's dice. */
export type Terms = Partial<Omit<NewGame, 'kind' | 'mode' | 'setup' | 'seats'>>

export const freshDice = (club: Pick<ClubHouse, 'entropy'>) => seededDice(club.entropy())

/** Stores a game with its log so far. Call it inside a transaction. */
export function storeGame<Kind extends GameKind>(
  { store, now }: Pick<ClubHouse, 'store' | 'now'>,
  played: Played<Kind>,
  seats: readonly NewSeat[],
  terms: Terms,
): number {
  const { kind, setup } = played
  const game: NewGame = {
    ...{ uid: randomUUID(), kind, mode: GAMES[kind].mode(setup), setup, seats, startedAt: now() },
    ...{ dice: 'app', generator: null, seed: null, daily: null, eventId: null, fixture: null },
    ...{
      chosenSeed: false,
      lesson: false,
      rated: false,
      assisted: false,
      imported: false,
      voided: false,
    },
    ...terms,
  }
  const id = insertGame(store, game)
  advanceGame(store, id, summaryOf(played), game.generator)
  return id
}

const namesOf = (seats: readonly NewSeat[]) => seats.map(({ name }) => name)

export function newMatch(
  club: ClubHouse,
  rules: Omit<TennisSetup, 'players'>,
  seats: readonly NewSeat[],
  terms: Terms,
): GameView {
  if (terms.rated && seats.some(({ playerId }) => playerId === null)) {
    throw new Refused('not-allowed', 'A match with a guest or a computer cannot be rated')
  }
  if (terms.dice === 'real' && seats.some(({ level }) => level)) {
    throw new Refused('wrong-dice', 'A computer player cannot roll real dice')
  }
  const played = playThrough('tennis', { ...rules, players: namesOf(seats) }, [])
  const generator = terms.dice === 'real' ? null : freshDice(club).save()
  const id = club.store.transaction(() => storeGame(club, played, seats, { generator, ...terms }))
  return viewOf(club, openTable(club, id))
}

export function newRun(
  club: ClubHouse,
  rules: Omit<RunSetup, 'players'>,
  seats: readonly NewSeat[],
  terms: Terms,
): GameView {
  const seed = terms.seed ?? newSeed(freshDice(club))
  const played = playThrough('hero-run', { ...rules, players: namesOf(seats) }, [])
  const { events } = addStep(played, opening(played.state, seed))
  const id = club.store.transaction(() => {
    const id = storeGame(club, played, seats, { ...terms, seed })
    appendEntries(club.store, id, 0, played.entries)
    return id
  })
  club.ownDaily = null
  return viewOf(club, openTable(club, id), events)
}
