import { expect, test } from 'vitest'
import { dayOf } from '#shared/days'
import { seededDice, shuffled } from '../../rules/dice'
import { at, idOf, openClub, playOn, sitter, tennisPlan } from '../../testing/club'
import { DAY, openEvent, tennisTerms } from '../../testing/events'
import { exported, imported } from '../../testing/files'
import { recount, shownBy } from '../../testing/ledger'
import { ESCAPE, toldMatch } from '../../testing/told'

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo', 'Kit', 'Lu']

/** Random things to do to a club, each of which is also written in a plain list of its games. */
function evening(club, dice) {
  const { call, refused } = club
  const games = []
  const players = new Set()
  const pick = (items) => items[dice.roll(items.length) - 1]
  const coin = () => dice.roll(2) === 1
  const some = (count) => shuffled(dice, NAMES).slice(0, count)
  const modeOf = (seats) => (seats.length === 4 ? 'doubles' : 'singles')
  const gamesOf = (name) => games.filter(({ seats }) => seats.includes(name))

  function seat(game) {
    for (const name of game.seats.filter(Boolean)) players.add(name)
    const [name] = game.seats
    const had = games.some(({ day, firstOf }) => day === game.day && firstOf?.includes(name))
    if (game.day && name && !had) game.firstOf.push(name)
  }

  function note(game) {
    games.push(game)
    seat(game)
  }

  function noteMatch(view, facts) {
    const seats = view.seats.map(({ name, playerId, level }) => !level && playerId && name)
    note({ id: view.id, mode: modeOf(seats), seats, winners: view.board.winner, ...facts })
  }

  /** A match that is played out here, with each seat's strokes counted. */
  async function noteRolled(view, facts) {
    const strokes = view.seats.map(() => 0)
    for (let move = 0; move < view.moves; move++) {
      const frame = await call('replayFrame', { source: { game: view.id }, move })
      strokes[frame.view.toPlay]++
    }
    const escape = view.board.story.matchPointsSaved[view.board.winner] >= 3
    noteMatch(view, { ...facts, strokes, escape })
  }

  const abandon = (view) => call('giveUp', { ...at(view), seat: 0 })

  const play = {
    async match() {
      const rated = coin()
      const seats = some(pick([2, 4])).map((name) => (rated || dice.roll(4) > 1 ? name : null))
      const begun = await call('startTennis', tennisPlan(seats, { rated }))
      await noteRolled(await playOn(club, begun), { rated })
    },
    async escape() {
      await noteRolled(await toldMatch(club, some(2), { rated: true }, ESCAPE), { rated: true })
    },
    async typed() {
      const [seats, rated] = [some(pick([2, 4])), coin()]
      const [winners, losers] = [0, 1].map((side) => seats.filter((_, at) => at % 2 === side))
      const id = await call('addResult', { winners, losers, format: 'set', score: '6-3', rated })
      note({ id, mode: modeOf(seats), seats, winners: 0, rated, friendly: true })
    },
    async cup() {
      const seats = some(2)
      const terms = tennisTerms({ countTyped: true })
      const cup = await openEvent(club, 'single-elimination', seats, { terms })
      const { gameId: id } = await cup.type(...seats)
      note({ id, mode: 'singles', seats, winners: 0, rated: true, title: true })
    },
    async tour() {
      const names = some(1)
      const [{ id: rival }] = await call('tour', { names })
      const party = { players: [{ name: names[0], style: 'slicer' }], held: false }
      const view = await call('startTour', { ...party, rival, format: 'tiebreak' })
      const seat = view.seats.findIndex(({ level }) => !level)
      noteMatch(await call('giveUp', { ...at(view), seat }), { rival })
    },
    async run() {
      const [seats, adventure] = [some(1), coin()]
      const choices = adventure ? { rules: 'adventure' } : { roundCap: 1 }
      const plan = { seats: [{ who: sitter(seats[0]), hero: 'pip' }], ...choices }
      const begun = await call('startRun', plan)
      const {
        id,
        seats: [{ score }],
      } = await (adventure ? abandon(begun) : playOn(club, begun))
      note({ id, mode: 'run', seats, adventure, score: !adventure && score })
    },
    async daily() {
      const seats = [pick(NAMES.slice(0, 3))]
      const { id } = await abandon(await call('startDaily', { name: seats[0] }))
      note({ id, mode: 'run', seats, day: dayOf(club.world.time), firstOf: [] })
    },
  }

  const mend = {
    async move() {
      const withGuest = coin() && pick([...games.filter(({ seats }) => seats.includes(null)), null])
      const game = withGuest || pick(games)
      const index = withGuest ? game.seats.indexOf(null) : dice.roll(game.seats.length) - 1
      const name = pick([...NAMES, null, null, null])
      const input = { game: game.id, seat: index, name }
      if (game.title || game.seats[index] === false)
        return refused('not-allowed', 'moveSeat', input)
      if (name && game.seats.toSpliced(index, 1).includes(name))
        return refused('same-player', 'moveSeat', input)
      await call('moveSeat', input)
      game.seats[index] = name
      seat(game)
    },
    async void() {
      const game = pick(games)
      game.voided = !game.voided
      await call('voidGame', { game: game.id, voided: game.voided, confirmed: true })
    },
    async correct() {
      const game = pick(games.filter(({ friendly }) => friendly))
      Object.assign(game, { winners: dice.roll(2) - 1, voided: false })
      await call('correctFriendly', { game: game.id, winner: game.winners, score: '7-5' })
    },
    async merge() {
      const [gone, kept] = shuffled(dice, [...players])
      const input = { player: await idOf(club, gone), into: await idOf(club, kept) }
      if (gamesOf(gone).some(({ seats }) => seats.includes(kept)))
        return refused('same-player', 'mergePlayers', input)
      await call('mergePlayers', input)
      const firsts = games.filter(({ firstOf }) =>
        firstOf?.some((one) => [gone, kept].includes(one)),
      )
      for (const game of firsts) {
        const others = game.firstOf.filter((one) => one !== gone && one !== kept)
        game.firstOf =
          firsts.find(({ day }) => day === game.day) === game ? [...others, kept] : others
      }
      for (const game of games) game.seats = game.seats.map((one) => (one === gone ? kept : one))
      players.delete(gone)
    },
    async delete() {
      const [name] = [...players].sort((a, b) => gamesOf(a).length - gamesOf(b).length)
      const input = { player: await idOf(club, name) }
      if (gamesOf(name).length > 0) await refused('not-allowed', 'deletePlayer', input)
      if (gamesOf(name).some(({ title }) => title)) return
      for (const game of gamesOf(name)) {
        const seat = game.seats.indexOf(name)
        await call('moveSeat', { game: game.id, seat, name: (game.seats[seat] = null) })
      }
      await call('deletePlayer', input)
      for (const game of games) game.firstOf &&= game.firstOf.filter((one) => one !== name)
      players.delete(name)
    },
  }

  const steps = [...Object.values(play), ...Object.values(mend), ...Array(5).fill(mend.move)]
  return { games, players, play, step: () => pick([...steps, play.daily, mend.merge])() }
}

test.each([1, 2, 3, 4])(
  'random moves, merges, deletes, typed results and voids agree with a recount (%i)',
  async (seed) => {
    const club = openClub({ seed: `${seed}` })
    const { games, players, play, step } = evening(club, seededDice(`mending ${seed}`))
    const days = [dayOf(club.world.time)]
    for (const one of Object.values(play)) await one()
    // A daily run is exported only once its day is over.
    const nextDay = () => days.push(dayOf((club.world.time += DAY)))
    nextDay()
    const before = await exported(club)

    for (let turn = 0; turn < 60; turn++) {
      await step()
      expect(await shownBy(club, days)).toEqual(recount(games, [...players]))
    }

    nextDay()
    const rows = club.dump()
    for (const records of [before, await exported(club)]) {
      const known = records.length
      expect(await imported(club, records)).toEqual({ added: 0, updated: 0, reserved: 0, known })
    }
    expect(club.dump()).toEqual(rows)
    expect(club.services.store.all('PRAGMA foreign_key_check')).toEqual([])
  },
)
