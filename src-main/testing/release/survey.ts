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
    })
  }
  const events = []
  for (const { id } of await call('events')) {
    const { name, summary, fixtures, results } = await call('event', { event: id })
    events.push({ name, summary, open: fixtures.length, results: results.map(({ text }) => text) })
  }
  const standings = (mode) => call('leaderboard', { mode, by: 'rating', period: 'all' })
  const { theme, volume } = await call('settings')
  return {
    players: (await call('players')).map(({ name, retired }) => ({ name, retired })),
    games,
    events,
    singles: await standings('singles'),
    doubles: await standings('doubles'),
    highScores: (await call('highScores', { period: 'all' })).map(({ score }) => score),
    settings: { theme, volume },
  }
}
