/** Local time, on the day after a frozen club was filled. */
export const SURVEYED_AT = '2026-05-14T23:00'

/** What a player can see of a club, in the terms that should outlast any change of schema. */
export async function survey({ call }) {
  const listed = [...(await call('history', {})).games, ...(await call('unfinishedGames'))]
  const games = []
  for (const game of listed) {
    // A typed result has no moves to open.
    const opened = game.typed ? game : await call('openGame', { game: game.id })
    const { id, kind, moves, summary, over, rated, voided, seats } = opened
    games.push({
      id,
      kind,
      moves,
      summary,
      over,
      rated,
      voided,
      seats: seats.map(({ name }) => name).join(', '),
      places: seats.map(({ place, score }) => [place, score]),
    })
  }
  const events = []
  for (const { id } of await call('events')) {
    const { name, summary, fixtures, results, champions, night } = await call('event', {
      event: id,
    })
    const awards = night ? await call('awards', { event: id }) : []
    events.push({
      ...{ name, summary, champions, open: fixtures.length },
      results: results.map(({ text }) => text),
      winners: results.map(({ typed, voided }) => [typed?.winner ?? null, voided]),
      table: (night?.table ?? []).map((row) => [row.entrant, row.place, row.won, row.margin]),
      awards: awards.map(({ id, entrants }) => [id, ...entrants]),
    })
  }
  const standings = (mode) => call('leaderboard', { mode, by: 'rating', period: 'all' })
  const scores = async (table) =>
    (await call('highScores', { period: 'all', ...table })).map(({ score }) => score)
  const { theme, volume } = await call('settings')
  return {
    players: (await call('players')).map(({ name, retired }) => ({ name, retired })),
    games,
    events,
    singles: await standings('singles'),
    doubles: await standings('doubles'),
    highScores: await scores({}),
    adventures: await Promise.all([1, 2].map((edition) => scores({ rank: 1, edition }))),
    settings: { theme, volume },
  }
}

/** What is frozen of a survey. Only the first two releases' hold wording, and whole rows. */
export function lasting({ games, events, singles, doubles, ...rest }) {
  const rows = (table) =>
    table.map(({ name, played, won, rating }) => ({ name, played, won, rating }))
  return {
    ...rest,
    games: games.map(({ summary, ...game }) => game),
    events: events.map(({ summary, results, ...event }) => event),
    singles: rows(singles),
    doubles: rows(doubles),
  }
}
