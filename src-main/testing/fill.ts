import { LEVELS } from '#shared/tennis/coach'
import { at, eventPlan, playOn, sitter, tennisPlan } from './play'

const FRIENDS = ['Ann', 'Bo', 'Zoë', '漢字']

async function playFirstFixture(club, event, moves?) {
  const [{ fixture }] = (await club.call('event', { event })).fixtures
  return playOn(club, await club.call('playFixture', { event, fixture }), moves)
}

/** A games night with a latecomer, a swap, a break and a final. */
async function fillNight(club) {
  const plan = eventPlan('games-night', FRIENDS.slice(0, 3))
  const terms = { ...plan.terms, mode: 'doubles', styles: true }
  const event = await club.call('createEvent', { ...plan, terms, minutes: 60 })
  const night = async () => (await club.call('event', { event })).night
  await club.call('joinEvent', { event, members: [sitter(FRIENDS[3])] })
  const [{ fixture, sides }] = (await night()).matches
  await club.call('swapEntrants', { event, fixture, off: sides[0][0], on: sides[1][0] })
  await playFirstFixture(club, event)
  await club.call('markAway', { event, entrant: (await night()).table[3].entrant, away: true })
  await club.call('extendNight', { event, by: 'time' })
  await club.call('callFinal', { event, finalists: (await night()).finals[0] })
  await playFirstFixture(club, event)
}

/** A night that is still on, with a backer, two names merged, and an ending that was taken back. */
async function fillRunningNight(club) {
  const plan = eventPlan('games-night', [...FRIENDS, 'Di', 'Ed'])
  const terms = { ...plan.terms, mode: 'doubles', format: 'short-set' }
  const event = await club.call('createEvent', { ...plan, name: 'Still on', terms })
  for (const moves of [Infinity, 9]) {
    const game = await playFirstFixture(club, event, 0)
    const { sitters } = await club.call('courtside', { event, game: game.id })
    for (const [side, { entrant }] of sitters.entries())
      await club.call('backSide', { game: game.id, entrant, side })
    await playOn(club, game, moves)
  }
  await club.call('endSeason', { event })
  await club.call('reopenEvent', { event })
  await club.call('joinEvent', { event, members: [sitter('Eddie')] })
  await merge(club, 'Eddie', 'Ed')
}

async function merge(club, ...names) {
  const players = await club.call('players')
  const [player, into] = names.map((name) => players.find((each) => each.name === name).id)
  await club.call('mergePlayers', { player, into })
}

/** Typed friendlies, moved seats and a merge. */
async function fillMending(club) {
  const friendly = (winners, losers, rated) =>
    club.call('addResult', { winners, losers, rated, format: 'set', score: '6-4' })
  await friendly(['Ann', 'Zoë'], ['Bo', 'Di'], true)
  await friendly(['Annie'], ['Bo'], false)
  const game = await friendly(['Bo'], ['Di'], true)
  await club.call('correctFriendly', { game, winner: 1, score: '7-5' })
  for (const name of ['Di', null]) {
    const plan = tennisPlan(['Annie', 'Bo'], { rated: true })
    const { id } = await playOn(club, await club.call('startTennis', plan))
    await club.call('moveSeat', { game: id, seat: 1, name })
  }
  await merge(club, 'Annie', 'Ann')
}

/** Puts some of everything into a club. Returns a finished game of each kind of record. */
export async function fill(club) {
  const play = async (start, plan, moves?) => {
    club.world.time += 3_600_000
    return playOn(club, await club.call(start, plan), moves)
  }
  const { ruleSets, styles } = await club.call('catalogue')
  const [{ heroes }] = ruleSets
  const runOf = (...names) => ({
    seats: names.map((name, seat) => ({ who: sitter(name), hero: heroes[seat].id })),
  })
  const advanced = { rules: 'advanced', format: 'short-set', rated: true }

  await play('startTennis', tennisPlan(['Ann', 'Bo'], { rated: true }))
  const tennis = await play('startTennis', tennisPlan(FRIENDS, advanced))
  const voided = await play('startTennis', tennisPlan(['Bo', 'Zoë'], { rated: true }))
  await club.call('voidGame', { game: voided.id, voided: true })
  await play('startTennis', tennisPlan([null, { kind: 'computer', level: LEVELS[0] }]))
  await play(
    'startTennis',
    tennisPlan(['Ann', '漢字'], { ...advanced, styles: [styles[0].id, styles[1].id] }),
    12,
  )
  const held = await play(
    'startTennis',
    tennisPlan([null, 'Bo'], { format: 'tiebreak', held: true }),
  )
  const tourist = (name) => ({ name, style: styles[1].id })
  const opener = { rival: 'tortoise', format: 'tiebreak', held: false }
  const tour = await play('startTour', { ...opener, players: [tourist('Zoë')] })
  await play('startTour', { ...opener, players: ['Ann', 'Bo'].map(tourist), held: true }, 1)
  const real = await club.call('startTennis', tennisPlan(['Bo', null], { dice: 'real' }))
  await club.call('playStroke', { ...at(real), stroke: real.board.turn.usual, roll: 17 })

  const run = await play('startRun', runOf('Zoë'))
  await play('startDaily', { name: 'Ann' })
  await play('startRun', runOf('Ann', 'Bo'), 15)
  const adventure = await play('startRun', { ...runOf('Bo'), rules: 'adventure' })
  await play('startRun', { ...runOf('Ann', 'Zoë'), rules: 'adventure' }, 25)
  await play('startRun', { ...runOf('Ann'), rules: 'adventure', edition: 1 })
  // Its hands are kept for the next ranked match between the two.
  const dealt = tennisPlan(['Zoë', '漢字'], { held: true, rated: true })
  await club.call('discardGame', at(await club.call('startTennis', dealt)))

  const ladder = await club.call('createEvent', eventPlan('ladder', FRIENDS))
  const [first, second, third, fourth] = (await club.call('event', { event: ladder })).entrants
  await club.call('challenge', { event: ladder, challenger: second.id, defender: first.id })
  await playFirstFixture(club, ladder)
  await club.call('challenge', { event: ladder, challenger: fourth.id, defender: third.id })
  await club.call('typeResult', { event: ladder, fixture: 2, winner: fourth.id, score: '' })
  const [{ id: result }] = (await club.call('event', { event: ladder })).results
  await club.call('correctResult', { event: ladder, result, winner: third.id, score: '' })
  await club.call('challenge', { event: ladder, challenger: fourth.id, defender: third.id })

  const cup = await club.call('createEvent', eventPlan('double-elimination', FRIENDS))
  await playFirstFixture(club, cup)
  await playFirstFixture(club, cup)
  await playFirstFixture(club, cup, 3)

  const plan = eventPlan('round-robin', FRIENDS.slice(0, 3))
  const event = await club.call('createEvent', {
    ...plan,
    terms: { ...plan.terms, countTyped: true },
  })
  const { fixtures, entrants } = await club.call('event', { event })
  const [{ fixture, sides }] = fixtures
  await club.call('typeResult', { event, fixture, winner: sides[0][0], score: '' })
  await club.call('changeFormat', { event, format: 'short-set' })
  await club.call('joinEvent', { event, members: [{ kind: 'computer', level: LEVELS[0] }] })
  const idle = entrants.find(({ id }) => !sides.flat().includes(id))
  await club.call('replaceEntrant', { event, entrant: idle.id, by: sitter(FRIENDS[3]) })

  await fillNight(club)
  await fillRunningNight(club)
  await fillMending(club)

  const [{ id: player }] = await club.call('addPlayers', { names: ['Old Hand'] })
  await club.call('setLook', { player, face: 'sloth', shirt: 'green' })
  await club.call('retirePlayer', { player, retired: true })
  await club.call('saveSettings', { theme: 'light', volume: 35 })
  return { tennis, 'hero-run': run, held, adventure, tour }
}
