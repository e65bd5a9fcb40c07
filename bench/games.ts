import { adventure, againstComputer, match, night, run } from './plans'
import type { Unwatched } from './unwatched'

/** A night's match, with three who sit out backing a side. */
async function backedMatch(app: Unwatched) {
  const event = await app.call('createEvent', night(7))
  const { fixture } = (await app.call('event', { event })).fixtures[0]!
  const game = await app.call('playFixture', { event, fixture })
  const { sitters } = (await app.call('courtside', { event, game: game.id }))!
  for (const [nth, { entrant }] of sitters.entries())
    await app.call('backSide', { game: game.id, entrant, side: nth % 2 ? 1 : 0 })
  return game
}

/** Each starts a game that lasts as long as a measurement. */
export const GAMES = {
  singles: (app) => app.call('startTennis', match(2, { format: 'best-of-3' })),
  doubles: (app) => app.call('startTennis', match(4, { format: 'set' })),
  'held dice': (app) => app.call('startTennis', match(4, { format: 'set', held: true })),
  'a backed match': backedMatch,
  Classic: (app) => app.call('startRun', run(1)),
  Adventure: (app) => app.call('startRun', adventure()),
  'tennis against the Champion': (app) => app.call('startTennis', againstComputer()),
} satisfies Record<string, (app: Unwatched) => Promise<{ id: number }>>
