/**
 * A club's tables worked out afresh from a plain list of its games, with none of the app's code.
 * A game is `{ id, mode, seats, voided }`, in which a seat is a name, null for a guest or false for a
 * computer. It may have `winners` (the side, which has every other seat), `rated`, `strokes` by seat,
 * `escape`, `rival`, `title`, `adventure`, `score`, and for a daily run `day` and `firstOf`: those
 * whose first attempt it has been.
 */

const sum = (numbers) => numbers.reduce((total, one) => total + one, 0)

function ratingsOf(games) {
  const ratings = {}
  for (const { seats, winners } of games) {
    const sides = [winners, 1 - winners].map((side) => seats.filter((_, at) => at % 2 === side))
    const [won, lost] = sides.map(
      (side) => sum(side.map((name) => (ratings[name] ??= 1500))) / side.length,
    )
    const gain = 32 / (1 + 10 ** ((won - lost) / 400))
    for (const name of sides[0]) ratings[name] += gain
    for (const name of sides[1]) ratings[name] -= gain
  }
  return Object.entries(ratings).map(([name, rating]) => `${name} ${Math.round(rating)}`)
}

/** "Bo 1/3", for each key, from a list of `[key, won]`. */
const tallied = (results) =>
  [...Map.groupBy(results, ([key]) => key)]
    .map(([key, own]) => `${key} ${own.filter(([, won]) => won).length}/${own.length}`)
    .sort()

function pageOf(games, name) {
  const own = games
    .filter(({ seats }) => seats.includes(name))
    .map((game) => {
      const seat = game.seats.indexOf(name)
      return { ...game, seat, won: seat % 2 === game.winners }
    })
  const others = (partners) =>
    own.flatMap(({ seats, seat, won }) =>
      seats
        .filter((other, at) => other && at !== seat && (at % 2 === seat % 2) === partners)
        .map((other) => [other, won]),
    )
  return {
    records: tallied(own.map(({ mode, won }) => [mode, won])),
    opponents: tallied(others(false)),
    partners: tallied(others(true)),
    strokes: sum(own.map(({ strokes, seat }) => strokes?.[seat] ?? 0)),
    titles: own.filter(({ title, won }) => title && won).length,
    escapes: own.filter(({ escape, won }) => escape && won).length,
    tour: own.filter(({ rival }) => rival).length,
    adventures: own.filter(({ adventure }) => adventure).length,
  }
}

export function recount(all, names) {
  const games = all.filter(({ voided }) => !voided)
  const rated = (mode) =>
    games.filter((game) => game.mode === mode && game.rated && game.seats.every(Boolean))
  return {
    singles: ratingsOf(rated('singles')).sort(),
    doubles: ratingsOf(rated('doubles')).sort(),
    scores: games
      .flatMap(({ id, seats, score }) => (score ? `${id} ${seats[0]} ${score}` : []))
      .sort(),
    daily: games
      .flatMap(({ id, seats: [name], firstOf }) => (firstOf?.includes(name) ? `${id} ${name}` : []))
      .sort(),
    pages: Object.fromEntries(names.map((name) => [name, pageOf(games, name)])),
  }
}

/** The same, as the app shows it. */
export async function shownBy({ call }, days) {
  const rows = (list, key) => list.map((row) => `${row[key]} ${row.won}/${row.played}`).sort()
  async function ratings(mode) {
    const board = await call('leaderboard', { mode, by: 'rating', period: 'all' })
    return board.map(({ name, rating }) => `${name} ${rating}`).sort()
  }
  const pages = {}
  for (const { id: player, name } of await call('players')) {
    const page = await call('profile', { player })
    pages[name] = {
      records: rows(page.records, 'mode'),
      opponents: rows(page.opponents, 'name'),
      partners: rows(page.partners, 'name'),
      strokes: sum(page.strokes.map(({ tried }) => tried)),
      titles: page.titles.length,
      escapes: page.trophies.find(({ id }) => id === 'houdini').earned?.times ?? 0,
      tour: (await call('tour', { names: [name] }))[0].record.played,
      adventures: (await call('collection', { player })).runs,
    }
  }
  const dailies = await Promise.all(days.map((day) => call('dailyTables', { day })))
  return {
    singles: await ratings('singles'),
    doubles: await ratings('doubles'),
    scores: (await call('highScores', { period: 'all' }))
      .map(({ gameId, playerId, name, score }) => `${gameId} ${playerId && name} ${score}`)
      .sort(),
    daily: dailies.flatMap(({ scores }) => scores.map((one) => `${one.gameId} ${one.name}`)).sort(),
    pages,
  }
}
