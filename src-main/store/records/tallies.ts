import { periodsOf } from '../../rules/periods'
import type { Outcome, SeatOutcome } from '../../rules/outcome'
import { addAdventures, removeAdventures } from './adventures'
import type { NewGame, StoredGame } from '../games/games'
import { sumsIn, type Sums } from './sums'
import type { Store } from '../store'

/** 1 to add a game to the sums, -1 to take it out again. */
type Sign = 1 | -1

type Tallied = NewGame & Pick<StoredGame, 'id' | 'day'>

/** Adds a finished game to the club's sums, or takes it out. A void game is in none of them. */
export function tally(
  store: Store,
  game: Tallied,
  outcome: Outcome,
  sign: Sign,
  sums = sumsIn(store),
): void {
  if (game.voided) return
  // A file can claim any dice, so its games are on their players' pages but on no leaderboard.
  const periods = game.imported ? ['imported'] : periodsOf(game.day!)
  const computer = game.seats.find(({ level }) => level)
  game.seats.forEach(({ playerId }, seat) => {
    if (playerId === null) return
    const result = outcome[seat]!
    const won = game.mode !== 'run' && result.place === 1 && !result.gaveUp ? sign : 0
    for (const period of periods) {
      sums(
        `INSERT INTO records (period, mode, player_id, played, won, rated, rated_won, people_played, people_won)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET played = played + excluded.played, won = won + excluded.won,
           rated = rated + excluded.rated, rated_won = rated_won + excluded.rated_won,
           people_played = people_played + excluded.people_played, people_won = people_won + excluded.people_won`,
        [period, game.mode, playerId],
        [true, game.rated, !computer].flatMap((counts) => (counts ? [sign, won] : [0, 0])),
      )
    }
    if (computer && game.mode === 'singles') {
      sums(
        `INSERT INTO computer_records (player_id, computer, played, won) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET played = played + excluded.played, won = won + excluded.won`,
        [playerId, computer.rival ?? computer.level!],
        [sign, won],
      )
    }
    if (result.side !== undefined) tallyPairings(sums, game, outcome, seat, sign, won)
    tallyStrokes(sums, playerId, result.tennis?.strokes ?? [], sign)
    if (game.dice === 'app' && !game.imported && !game.chosenSeed && !game.daily) {
      tallyRolls(sums, playerId, result.die, result.rolls, sign)
    }
  })
  if (sign === 1) {
    addHighScores(store, game, outcome)
    addAdventures(store, game, outcome)
  } else {
    store.run('DELETE FROM high_scores WHERE game_id = ?', game.id)
    removeAdventures(store, game.id)
  }
}

function tallyPairings(
  sums: Sums,
  { seats }: Tallied,
  outcome: Outcome,
  seat: number,
  sign: Sign,
  won: number,
): void {
  seats.forEach(({ playerId }, other) => {
    if (playerId === null || other === seat) return
    const relation = outcome[other]!.side === outcome[seat]!.side ? 'partner' : 'opponent'
    sums(
      `INSERT INTO pairings (player_id, relation, other_id, played, won) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET played = played + excluded.played, won = won + excluded.won`,
      [seats[seat]!.playerId!, relation, playerId],
      [sign, won],
    )
  })
}

function tallyStrokes(
  sums: Sums,
  player: number,
  strokes: NonNullable<SeatOutcome['tennis']>['strokes'],
  sign: Sign,
): void {
  for (const { name, tried, landed } of strokes) {
    sums(
      `INSERT INTO strokes (player_id, name, tried, landed) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET tried = tried + excluded.tried, landed = landed + excluded.landed`,
      [player, name],
      [sign * tried, sign * landed],
    )
  }
}

function tallyRolls(
  sums: Sums,
  player: number,
  sides: number,
  rolls: readonly number[],
  sign: Sign,
): void {
  for (const [face, times] of Map.groupBy(rolls, (roll) => roll)) {
    sums(
      `INSERT INTO rolls (player_id, sides, face, times) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET times = times + excluded.times`,
      [player, sides, face],
      [sign * times.length],
    )
  }
}

/** Only a person's unaided run to its end, on dice that nobody could have seen, is a high score. */
export const canSetHighScore = (game: Tallied): boolean =>
  !(game.assisted || game.chosenSeed || game.daily || game.imported)

function addHighScores(store: Store, game: Tallied, outcome: Outcome): void {
  if (!canSetHighScore(game)) return
  game.seats.forEach(({ playerId, level }, seat) => {
    const { run, gaveUp } = outcome[seat]!
    if (!run || gaveUp || level) return
    store.run(
      'INSERT INTO high_scores (game_id, seat, player_id, hero, score, rounds, day, rank, edition) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
      [game.id, seat, playerId, run.hero, run.score, run.rounds, game.day, run.rank, run.edition],
    )
  })
}
