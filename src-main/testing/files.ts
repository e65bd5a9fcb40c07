import { readFileSync } from 'node:fs'

/** A match that its first player wins by the other's retirement. */
export const record = (players, extra = {}) => ({
  version: 1,
  game: 'tennis',
  setup: { format: 'game', rules: 'basic', players },
  moves: [{ serve: 8, roll: 16 }, { retire: 1 }],
  ...extra,
})

export const dropOf = (records) => ({
  dropped: [{ name: 'games.json', bytes: new TextEncoder().encode(JSON.stringify(records)) }],
})

export async function imported(club, records) {
  await club.call('openFiles', dropOf(records))
  return club.call('importOpened')
}

export async function exported(club, input = {}) {
  await club.call('exportGames', input)
  return JSON.parse(readFileSync(club.world.picked, 'utf8'))
}

/** A run whose first round places a die and takes it back again, for 3,000 moves. */
export async function ditheringRun(club) {
  const seats = [{ who: { kind: 'guest' }, hero: 'bea' }]
  const { id: game, board } = await club.call('startRun', { seats })
  const { id, places } = board.tray.find(({ places }) => places.length > 0)
  const run = await exported(club, { game })
  const there = [{ place: id, on: places[0].on }, { takeBack: id }]
  return { ...run, id: 'dither', moves: [...run.moves, ...Array(1500).fill(there).flat()] }
}
