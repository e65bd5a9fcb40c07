// A club with some history, made through the real bridge.

const at = ({ id, position }) => ({ game: id, position })
export const player = (name) => ({ kind: 'player', name })

export const startMatch = (app, names, choices = {}) =>
  app.call('startTennis', {
    format: 'game',
    rules: 'advanced',
    dice: 'app',
    rated: true,
    toss: false,
    seats: names.map(player),
    ...choices,
  })

/** Plays a game on, plainly, until it ends or `enough` says so. */
export async function playOn(app, view, enough = (_view) => false) {
  while (!view.over && !enough(view)) {
    if (view.seats[view.toPlay].level) {
      view = await app.call('playComputer', at(view))
    } else if (view.kind === 'tennis') {
      const { options } = view.board.turn
      const safest = options.reduce((best, option) => (option.chance > best.chance ? option : best))
      view = await app.call('playStroke', {
        ...at(view),
        stroke: (view.moves % 7 === 3 ? options.at(-1) : safest).stroke,
      })
    } else {
      view = await app.call('playRun', { ...at(view), move: runMove(view.board) })
    }
  }
  return view
}

function runMove({ phase, tray, rectangles, offers, end }) {
  if (phase === 'reward')
    return {
      reward: Math.max(
        0,
        offers.findIndex(({ reward }) => reward.kind === 'dice'),
      ),
    }
  const plays = tray.flatMap(({ id, places }) => places.map((place) => ({ id, ...place })))
  const [best] = plays.sort((a, b) => a.damage - b.damage || b.score - a.score)
  if (best && best.damage < end.damage) return { place: best.id, on: best.on }
  const gap = rectangles.some(({ damage, dice, size }) => damage > 0 && dice.length < size)
  const [one, other] = tray.toSorted((a, b) => b.value - a.value)
  return gap && other ? { bucket: [one.id, other.id] } : { end: true }
}

export const MEMBERS = ['Ann', 'Bo', 'Cyrus', 'Dina', 'Émile', 'Fran', 'Gus', 'Hana']

export async function fillClub(app) {
  for (let match = 0; match < 14; match++) {
    const names = [0, 1, 2, 3].map((seat) => MEMBERS[(match + seat * (1 + (match % 2))) % 5])
    await playOn(app, await startMatch(app, match % 3 ? names.slice(0, 2) : names))
  }
  for (const [index, hero] of ['ember', 'nox', 'marlow'].entries()) {
    await playOn(
      app,
      await app.call('startRun', { seats: [{ who: player(MEMBERS[index]), hero }] }),
    )
  }
  for (const name of MEMBERS.slice(1, 3)) await playOn(app, await app.call('startDaily', { name }))
}
