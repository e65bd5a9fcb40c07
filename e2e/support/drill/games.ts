import { at, eventPlan, playOn, sitter, tennisPlan } from '../../../src-main/testing/play'
import { expect } from '../app'

/** Plays one game after another. `isNext` says which moves are its writes, and `move` makes any. */
function table(app, start, isNext = (_view) => true, move = (view) => playOn(app, view, 1)) {
  /** By game, how many moves the window has been shown. */
  const shown = new Map()
  let view
  const show = (next) => void shown.set(next.id, (view = next).moves)
  return {
    async prepare() {
      while (!view || view.over || !isNext(view))
        show(!view || view.over ? await start() : await move(view))
    },
    write: async () => show(await move(view)),
    async expectKept(found) {
      const { id, moves, board } = view
      const earlier = [...shown].filter(([game]) => game !== id)
      expect(earlier.map(([game]) => [game, found.moves[game]])).toEqual(earlier)
      show(await app.call('openGame', { game: id }))
      // One more move may have been saved than there was time to show.
      expect([moves, moves + 1]).toContain(view.moves)
      if (view.moves === moves) expect(view.board).toEqual(board)
      return view.moves > moves
    },
  }
}

const nextMatchIn = (app, kind, names) => async () => {
  const name = `The ${kind}`
  const open = (await app.call('events')).find((each) => each.name === name && !each.endedAt)
  const event = open?.id ?? (await app.call('createEvent', eventPlan(kind, names)))
  const [{ fixture }] = (await app.call('event', { event })).fixtures
  return app.call('playFixture', { event, fixture })
}

const runUnder = (app, rules) => () =>
  app.call('startRun', { ...rules, seats: [{ who: sitter('Cy'), hero: 'bramble' }] })

/** A rated match, a tournament, a games night, a Classic run and an Adventure. */
export async function tables(app) {
  const cup = nextMatchIn(app, 'double-elimination', ['Ann', 'Bo', 'Cy', 'Di'])
  // So that even a few kills have a rated result in a bracket to disturb.
  await playOn(app, await cup())
  return [
    () => app.call('startTennis', tennisPlan(['Ann', 'Bo'], { rated: true })),
    cup,
    nextMatchIn(app, 'games-night', ['Ann', 'Cy', 'Di']),
    runUnder(app, {}),
    runUnder(app, { rules: 'adventure' }),
  ].map((start) => table(app, start))
}

const wayToStop = ({ map }) =>
  map.steps.flat().find(({ kind, move }) => move && kind !== 'fight')?.move

/** An Adventure that hurries from stop to stop. Its writes are going to one, and choosing there. */
export function stops(app) {
  const isAtStop = ({ board }) =>
    Boolean(wayToStop(board)) || (board.phase === 'reward' && board.stop.kind !== 'prize')
  function hurry(view) {
    const move = view.board.phase === 'placing' ? { end: true } : wayToStop(view.board)
    return move ? app.call('playRun', { ...at(view), move }) : playOn(app, view, 1)
  }
  return table(app, runUnder(app, { rules: 'adventure' }), isAtStop, hurry)
}
