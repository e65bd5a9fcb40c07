import { readFileSync } from 'node:fs'
import { at, playOn } from '../play'

const REAL_ROLLS = [14, 3, 19, 11, 16]
const TYPED = { 'short-set': '4-2', tiebreak: '7-3', game: '' }

/** A line of a run's log without what it drew. */
export const choiceIn = ({ deal, offers, fork, map, stop, rolls, ...move }) => move

async function recordOf(club, game) {
  await club.call('exportGames', { game })
  return JSON.parse(readFileSync(club.world.picked, 'utf8'))
}

/** A computer chooses for itself. A person does as they did `then`, if that is known. */
function move(club, view, then, held) {
  // So that a computer's own dice do not hang on how much entropy anything else has used.
  club.world.draws = view.moves
  const line = then?.[view.moves]
  if (view.dice === 'real') {
    const { roll, ...stroke } = line ?? {
      ...view.board.turn.usual,
      roll: REAL_ROLLS[view.moves % 5],
    }
    return club.call('playStroke', { ...at(view), stroke, roll })
  }
  if (!line || view.seats[view.toPlay].level) return playOn(club, view, 1)
  if (view.kind !== 'tennis') return club.call('playRun', { ...at(view), move: choiceIn(line) })
  const { roll, draw, ...stroke } = line
  return club.call('playStroke', { ...at(view), stroke: held ? { ...stroke, roll } : stroke })
}

async function finishGame(club, game, then) {
  const { setup } = await recordOf(club, game)
  let view = await club.call('openGame', { game })
  const stored = view.moves
  while (!view.over) view = await move(club, view, then?.moves, setup.held)
  const par =
    view.kind === 'tennis' || view.daily ? null : await club.call('par', { game, seat: 0 })
  return {
    ...{ game, stored, par: par?.score ?? null },
    seats: view.seats.map(({ place, score }) => [place, score]),
    moves: (await recordOf(club, game)).moves,
  }
}

/** Types the rest of its results. A night has three more matches, and then a final. */
async function finishEvent(club, event) {
  const view = () => club.call('event', { event })
  const drawn = []
  let shown = await view()
  for (; shown.fixtures.length > 0; shown = await view()) {
    club.world.time += 300_000
    if (shown.night && drawn.length === 3)
      await club.call('callFinal', { event, finalists: shown.night.finals[0] })
    const [{ fixture, sides }] = (await view()).fixtures
    const [winner] = [sides[drawn.length % 2]].flat()
    await club.call('typeResult', { event, fixture, winner, score: TYPED[shown.terms.format] })
    drawn.push(sides.flat())
  }
  const { champions, night } = shown
  if (!night) return { event, drawn, champions }
  return {
    ...{ event, drawn, champions },
    table: night.table.map((row) => [row.entrant, row.place, row.played, row.won, row.margin]),
    podium: night.podium.map(({ entrants }) => entrants),
    awards: (await club.call('awards', { event })).map(({ id, entrants }) => [id, ...entrants]),
  }
}

/** Plays all that is under way in a club to its end, and gives how it ended, in ids and numbers. */
export async function goOn(club, then?) {
  const ids = async (list) => (await club.call(list)).map(({ id }) => id).sort((a, b) => a - b)
  const ended = { games: [], events: [], ratings: [] }
  for (const [index, game] of (await ids('unfinishedGames')).entries())
    ended.games.push(await finishGame(club, game, then?.games[index]))
  for (const event of await ids('events')) ended.events.push(await finishEvent(club, event))
  for (const mode of ['singles', 'doubles']) {
    const rows = await club.call('leaderboard', { mode, by: 'rating', period: 'all' })
    ended.ratings.push(rows.map(({ name, rating }) => [name, rating]))
  }
  return ended
}
