export const at = ({ id, position }) => ({ game: id, position })

/** A name makes a player, null a guest; anything else is taken as it is. */
export const sitter = (who) =>
  who === null ? { kind: 'guest' } : typeof who === 'string' ? { kind: 'player', name: who } : who

export const tennisPlan = (names, choices = {}) => ({
  ...{
    format: 'game',
    rules: 'basic',
    dice: 'app',
    rated: false,
    toss: false,
    seats: names.map(sitter),
  },
  ...choices,
})

/** Plays a game on with the plainest moves, to its end or for a number of them. */
export async function playOn(club, view, moves = Infinity) {
  for (; !view.over && moves > 0; moves--) {
    if (view.seats[view.toPlay].level) view = await club.call('playComputer', at(view))
    else if (view.kind === 'tennis')
      view = await club.call('playStroke', { ...at(view), stroke: view.board.turn.usual })
    else view = await club.call('playRun', { ...at(view), move: plainRunMove(view.board) })
  }
  return view
}

function plainRunMove({ phase, tray, offers, stop }) {
  if (phase === 'fork') return { path: 0 }
  if (phase === 'reward') {
    const { replaces } = offers[0] ?? stop.choices.find(({ move }) => move)
    return replaces ? { reward: 0, replace: 0 } : { reward: 0 }
  }
  const die = tray.find(({ places }) => places.length > 0)
  return die ? { place: die.id, on: die.places[0].on } : { end: true }
}

/** A rated match that side 0 wins by the other's retirement. */
export async function win(club, names, choices = {}) {
  const view = await club.call('startTennis', tennisPlan(names, { rated: true, ...choices }))
  club.world.time += 60_000
  return club.call('giveUp', { ...at(view), seat: 1 })
}

export const eventPlan = (kind, names) => ({
  kind,
  name: `The ${kind}`,
  terms: { mode: 'singles', format: 'game', rules: 'basic', dice: 'app', rated: true },
  entrants: names.map((name) => [sitter(name)]),
  seeding: 'hand',
})
