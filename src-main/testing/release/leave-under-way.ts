import { at, eventPlan, playOn, sitter, tennisPlan } from '../play'

const SIX = ['Ann', 'Bo', 'Zoë', 'Di', 'Ed', 'Flo']

const computer = (level) => ({ kind: 'computer', level })

async function leaveGames(club) {
  const play = async (start, plan, moves) => playOn(club, await club.call(start, plan), moves)
  const race = (first, second) => [
    { who: sitter('Ann'), hero: first },
    { who: computer('champion'), hero: second },
  ]
  const advanced = { rules: 'advanced', format: 'short-set' }
  await play('startTennis', tennisPlan(SIX.slice(0, 4), { ...advanced, rated: true }), 30)
  await play('startTennis', tennisPlan(['Bo', computer('champion')]), 3)
  const real = await club.call('startTennis', tennisPlan(['Di', 'Ed'], { dice: 'real' }))
  await club.call('playStroke', { ...at(real), stroke: { serve: 8 }, roll: 17 })
  await play('startRun', { seats: race('pip', 'ember'), roundCap: 6 }, 12)
  await play('startDaily', { name: 'Flo' }, 9)

  const held = { format: 'tiebreak', held: true }
  await play('startTennis', tennisPlan(SIX.slice(2), { ...held, rated: true }), 7)
  await play('startRun', { seats: race('bea', 'nox'), rules: 'adventure' }, 14)
  await play('startRun', { seats: race('tock', 'marlow').reverse(), rules: 'adventure' }, 20)
  const [{ id: style }] = (await club.call('catalogue')).styles
  const tour = (names, held) => ({
    ...{ rival: 'tortoise', format: 'tiebreak', held },
    players: names.map((name) => ({ name, style })),
  })
  await play('startTour', tour(['Zoë'], false), 5)
  await play('startTour', tour(['Ann', 'Bo'], true), 5)
}

async function leaveEvents(club) {
  async function create(kind, names, terms, choices = {}) {
    const plan = eventPlan(kind, names)
    const whole = { ...plan, ...choices, terms: { ...plan.terms, ...terms } }
    const event = await club.call('createEvent', whole)
    const view = () => club.call('event', { event })
    async function play(moves?) {
      club.world.time += 300_000
      const [{ fixture }] = (await view()).fixtures
      const game = await club.call('playFixture', { event, fixture })
      const sitters = (await club.call('courtside', { event, game: game.id }))?.sitters ?? []
      for (const [index, { entrant }] of sitters.entries())
        await club.call('backSide', { game: game.id, entrant, side: index % 2 })
      await playOn(club, game, moves)
    }
    return { event, view, play }
  }

  const cup = await create('single-elimination', SIX.slice(0, 4), {})
  await cup.play()
  await cup.play(2)

  const sets = { mode: 'doubles', format: 'short-set', styles: true }
  const doubles = await create('games-night', SIX, sets, { minutes: 120 })
  for (const moves of [Infinity, Infinity, 25]) await doubles.play(moves)

  const singles = await create('games-night', SIX.slice(0, 3), { format: 'tiebreak', held: true })
  for (let match = 0; match < 3; match++) await singles.play()
  const [finalists] = (await singles.view()).night.finals
  await club.call('callFinal', { event: singles.event, finalists })
  await singles.play(4)
}

/** Leaves a game of every kind part-way, and a cup and two nights in the middle of a match. */
export async function leaveUnderWay(club) {
  await leaveGames(club)
  await leaveEvents(club)
}
