import { join } from 'node:path'
import { dayOf } from '#shared/days'
import type { Played } from '../../src-main/rules/played'
import { newSeed } from '../../src-main/rules/hero-run/seeds'
import { storeGame, type GameOptions } from '../../src-main/club/play/new-game'
import { enterResult } from '../../src-main/club/play/results'
import { pick, seededDice, type Dice } from '../../src-main/rules/dice'
import { DATABASE_NAME, openStore } from '../../src-main/store/database/open'
import { insertPlayer } from '../../src-main/store/players'
import { fillEvents } from './fill-events'
import { playedMatch, playedRun } from './games'

export interface Club {
  readonly games: number
  readonly players: number
}

const THREE_YEARS = 3 * 365 * 86_400_000
/** Games are dealt from a stock of played ones, ten for each part in a hundred of the mix. */
const COPIES = 10

/** The parts in a hundred of each sort of game. */
const MIX: readonly [number, (dice: Dice) => Played][] = [
  [50, (dice) => playedMatch(2, 'game', dice)],
  [12, (dice) => playedMatch(2, 'short-set', dice)],
  [3, (dice) => playedMatch(2, 'set', dice)],
  [20, (dice) => playedMatch(4, 'game', dice)],
  [5, (dice) => playedMatch(4, 'short-set', dice)],
  [9, (dice) => playedRun(1, dice)],
  [1, (dice) => playedRun(2, dice)],
]

function termsOf({ kind, setup }: Played, at: number, dice: Dice): GameOptions {
  if (kind === 'tennis') return { rated: dice.roll(10) > 1 }
  const daily = setup.players.length === 1 && dice.roll(3) === 1
  return { seed: newSeed(dice), daily: daily ? dayOf(at) : null }
}

/** Enters three years of games, up to now, just as the app would. Returns the folder. */
export async function fillClub({
  games,
  players,
  folder,
}: Club & { folder: string }): Promise<string> {
  const dice = seededDice('club', games, players)
  const stock = MIX.flatMap(([parts, play]) =>
    Array.from({ length: parts * COPIES }, () => play(dice)),
  )
  const store = openStore(join(folder, DATABASE_NAME))
  store.db.pragma('cache_size = -1000000')
  store.db.pragma('synchronous = OFF')
  const end = Date.now()

  store.transaction((store) => {
    const members = Array.from({ length: players }, (_, index) =>
      insertPlayer(store, `Player ${index + 1}`),
    )
    for (let left = games; left > 0; left--) {
      const at = Math.round(end - (THREE_YEARS * left) / games)
      const played = pick(dice, stock)
      const seated = new Set<(typeof members)[number]>()
      // The lower of two rolls, so that some come far more often than others.
      while (seated.size < played.setup.players.length)
        seated.add(members[Math.min(dice.roll(players), dice.roll(players)) - 1]!)
      const seats = [...seated].map(({ id, name }) => ({ playerId: id, name, level: null }))
      const id = storeGame({ store, now: () => at }, played, seats, termsOf(played, at, dice))
      enterResult(store, id, played, at)
    }
  })
  await fillEvents(store, players, dice)
  store.close()
  return folder
}
