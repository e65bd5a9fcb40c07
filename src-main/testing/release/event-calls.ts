import { eventPlan, playOn, sitter } from '../play'

const DAY = 86_400_000

/** The calls of every kind of event, in a club that has Ann, Bo, Zoë and Di. */
export async function makeEventCalls(club) {
  await runLadder(club)
  await runTournaments(club)
  await changeTournament(club)
  await holdNight(club)
}

async function runLadder(club) {
  const { call, attempt } = club
  const ladder = { reach: 2, deadlineDays: 3, rematchDays: 1 }
  const plan = { ...eventPlan('ladder', ['Ann', 'Bo', 'Zoë', 'Di']), ladder }
  const event = await call('createEvent', plan)
  await call('joinLadder', { event, members: [sitter('Ed')] })
  const [ann, bo, zoe, di, ed] = (await call('event', { event })).entrants.map(({ id }) => id)
  await attempt('challenge', { event, challenger: ed, defender: ann })
  await call('challenge', { event, challenger: bo, defender: ann })
  await playOn(club, await call('playFixture', { event, fixture: 1 }))
  await call('challenge', { event, challenger: ed, defender: zoe })
  await call('cancelChallenge', { event, fixture: 2 })
  await call('challenge', { event, challenger: di, defender: zoe })
  await call('concede', { event, fixture: 3, loser: zoe })
  await call('markAway', { event, entrant: ed, away: true })
  await call('markAway', { event, entrant: ed, away: false })
  await call('challenge', { event, challenger: ed, defender: zoe })
  await call('event', { event })
  club.world.time += 4 * DAY
  await call('withdrawEntrant', { event, entrant: di })
  await call('undoLeaving', { event, entrant: di })
  await call('endSeason', { event })
  await call('event', { event })
}

async function runTournaments(club) {
  const { call, attempt } = club
  const terms = {
    mode: 'singles',
    format: 'short-set',
    rules: 'advanced',
    dice: 'real',
    rated: false,
  }
  for (const kind of ['single-elimination', 'double-elimination', 'round-robin']) {
    const { rounds } = await call('estimateEvent', { kind, terms, entrants: 3 })
    const event = await call('createEvent', {
      ...eventPlan(kind, ['Ann', 'Bo', 'Zoë']),
      terms: { ...terms, formats: { [rounds.at(-1).key]: 'set' } },
    })
    const [{ fixture, opponents }] = (await call('event', { event })).fixtures
    await attempt('typeResult', { event, fixture, winner: opponents[0], score: '9-1' })
    await call('typeResult', { event, fixture, winner: opponents[0], score: '4-2' })
    const [{ id: result }] = (await call('event', { event })).results
    await call('voidResult', { event, result, voided: true })
    await call('voidResult', { event, result, voided: false, confirmed: true })
    await call('withdrawEntrant', { event, entrant: opponents[0] })
    await call('event', { event })
  }

  const pairs = await call('createEvent', {
    ...eventPlan('single-elimination', []),
    terms: { ...terms, mode: 'doubles', finalSet: 'advantage' },
    entrants: [['Ann', 'Bo'].map(sitter), ['Zoë', 'Di'].map(sitter)],
    seeding: 'random',
  })
  await call('deleteEvent', { event: pairs })
  const duel = await call('createEvent', {
    ...eventPlan('single-elimination', ['Ann', { kind: 'computer', level: 'pro' }]),
    terms: { mode: 'race', hero: 'pip', roundCap: 2 },
    seeding: 'rating',
  })
  await call('playFixture', { event: duel, fixture: 0 })
  await call('events')
}

async function changeTournament({ call, attempt }) {
  const plan = eventPlan('round-robin', ['Ann', 'Bo', 'Zoë'])
  const terms = { ...plan.terms, format: 'short-set', countTyped: true }
  const event = await call('createEvent', { ...plan, terms })
  const { fixtures, entrants } = await call('event', { event })
  const [{ fixture, opponents }] = fixtures
  const [winner, loser] = opponents
  await call('readScore', { event, of: { fixture }, winner, score: '2/4' })
  await call('typeResult', { event, fixture, winner, score: '4:2' })
  const [{ id: result }] = (await call('event', { event })).results
  await call('readScore', { event, of: { result }, winner: loser, score: '4-1' })
  await call('correctResult', { event, result, winner: loser, score: '4-1', confirmed: true })
  await call('renameEvent', { event, name: 'Office league' })
  await call('changeFormat', { event, format: 'tiebreak' })
  await call('joinEvent', { event, members: [sitter('Di')] })
  await call('joinMany', { event, entrants: [[sitter('Ed')], [sitter('Hal')]] })
  await attempt('replaceEntrant', { event, entrant: winner, by: sitter('Ivy') })
  const idle = entrants.find(({ id }) => !opponents.includes(id))
  await call('replaceEntrant', { event, entrant: idle.id, by: sitter('Ivy') })
  await call('event', { event, brief: { round: 1 } })
}

async function holdNight(club) {
  const { call } = club
  await call('nightFormats', { people: 5, mode: 'doubles', minutes: 60 })
  const plan = eventPlan('games-night', ['Ann', 'Bo', 'Zoë', 'Di'])
  const terms = { ...plan.terms, mode: 'doubles', held: true }
  const event = await call('createEvent', { ...plan, terms, minutes: 60 })
  const night = async () => (await call('event', { event })).night
  const [{ fixture, sides }] = (await night()).matches
  await call('swapEntrants', { event, fixture, off: sides[0][0], on: sides[1][0] })
  const [swapped] = (await night()).matches
  await playOn(club, await call('playFixture', { event, fixture: swapped.fixture }))
  await call('extendNight', { event, by: 'time' })
  await call('callFinal', { event, finalists: (await night()).finals[0] })
  await call('awards', { event })
}
