import { join } from 'node:path'
import { at, eventPlan, playOn, sitter, tennisPlan } from '../play'

const DAY = 86_400_000

/** Makes every call of the bridge, in each form that it takes, and some that must be refused. */
export async function makeEveryCall(club) {
  await club.call('clubState')
  await club.call('dismissWelcome')
  await club.call('catalogue')
  await club.call('saveSettings', { theme: 'light', speed: 'fast', volume: 10, muted: true })
  await club.call('saveSettings', { textSize: 'larger', showChances: false })
  await club.attempt('saveSettings', { volume: 101 })
  const match = await playTennis(club)
  await playHeroRun(club)
  await runLadder(club)
  await runTournaments(club)
  await keepRecords(club, match)
  await share(club, match)
  await backUp(club)
}

async function playTennis(club) {
  const { call, attempt } = club
  const { styles } = await call('catalogue')
  const rated = await call('startTennis', tennisPlan(['Ann', 'Bo'], { rated: true, toss: true }))
  await attempt('tennisHint', at(rated))
  await attempt('playStroke', { ...at(rated), stroke: { shot: 'slice' } })
  const match = await playOn(club, rated)
  await attempt('playStroke', { ...at(rated), stroke: { serve: 6 } })
  await call('tennisReview', { game: match.id })
  await call('discardGame', at(await call('rematch', { game: match.id })))

  let real = await call(
    'startTennis',
    tennisPlan(['Ann', null, 'Zoë', 'Bo'], {
      format: 'best-of-3',
      rules: 'advanced',
      finalSet: 'advantage',
      dice: 'real',
      styles: styles.slice(0, 4).map(({ id }) => id),
    }),
  )
  for (const [stroke, roll] of [
    [{ serve: 8 }, 20],
    [{ shot: 'topspin', aim: 0 }, 20],
    [{ shot: 'dropshot', aim: 1, calm: true }, 19],
    [{ shot: 'straight', aim: 2, press: true }, 18],
  ])
    real = await call('playStroke', { ...at(real), stroke, roll })
  real = await call('undoRoll', at(real))
  await call('unfinishedGames')
  await call('openGame', { game: real.id })
  await call('giveUp', { ...at(real), seat: 0 })
  await call('nameGuest', { game: real.id, seat: 1, name: 'Di' })

  const solo = await call(
    'startTennis',
    tennisPlan([{ kind: 'computer', level: 'champion' }, null]),
  )
  const served = await call('playComputer', at(solo))
  await call('winChance', at(served))
  await call('tennisHint', at(served))
  await call('cancelSearch')
  for (const kind of ['tennis', 'hero-run'])
    await call('discardGame', at(await call('startLesson', { kind })))
  return match
}

async function playHeroRun(club) {
  const { call, attempt } = club
  const seats = [{ who: sitter('Ann'), hero: 'bramble' }]
  let run = await call('startRun', { seats, seed: 'p7w2 wdw4' })
  await call('runHint', at(run))
  const [one, other] = run.board.tray
  const die = run.board.tray.find(({ places }) => places.length > 0)
  const place = { place: die.id, on: die.places[0].on }
  const bucket = { bucket: [one.id, other.id] }
  for (const move of [place, { takeBack: die.id }, bucket, { undo: true }, { redo: true }])
    run = await call('playRun', { ...at(run), move })
  await attempt('playRun', { ...at(run), move: { reward: 0 } })
  for (const move of [{ reset: true }, place, { end: true }, { reward: 1 }, { abandon: 0 }])
    run = await call('playRun', { ...at(run), move })
  await call('runRounds', { game: run.id })
  await call('runReview', { game: run.id })
  await call('par', { game: run.id, seat: 0 })

  const race = await call('startRun', { seats: [...seats, { who: sitter(null), hero: 'nox' }] })
  await call('rematch', { game: (await playOn(club, race)).id })
  await playOn(club, await call('startDaily', { name: 'Bo' }))
  await call('dailyTables', {})
  club.world.time += DAY
  await call('dailyTables', { day: '2026-05-13' })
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

async function keepRecords({ call, attempt }, match) {
  const { id: player } = await call('addPlayer', { name: ' Flo ' })
  await attempt('addPlayer', { name: 'FLO' })
  await call('renamePlayer', { player, name: 'Flora' })
  await call('retirePlayer', { player, retired: true })
  await call('retirePlayer', { player, retired: false })
  await call('mergePlayers', { player, into: 2 })
  await call('voidGame', { game: match.id, voided: true })
  await call('voidGame', { game: match.id, voided: false, confirmed: true })
  await call('players')
  await call('profile', { player: 1 })
  await attempt('profile', { player: 99 })
  for (const period of ['all', 'month', 'week']) {
    await call('leaderboard', { mode: 'tennis', by: 'wins', period })
    await call('leaderboard', { mode: 'singles', by: 'rating', period })
    await call('leaderboard', { mode: 'doubles', by: 'wins', period })
    await call('highScores', { period })
  }
  await call('highScores', { period: 'all', hero: 'nox' })
  await call('fairDice')
  await call('clubLog', {})
  await call('clubLog', { before: 3 })
  await call('history', {})
  await call('history', { kind: 'tennis', player: 1, from: '2026-05-01', to: '2026-05-13' })
  await call('history', { after: match.id + 2 })
  await call('replayFrame', { source: { game: match.id }, move: 3 })
  await call('settings')
}

async function share({ call, attempt, world, folder }, match) {
  world.picked = join(folder, 'table.csv')
  await call('exportTable', { name: 'Table', rows: [['Name', 6, null]] })
  world.picked = join(folder, 'games.json')
  await call('exportGames', { game: match.id })
  await call('exportGames', {})
  await call('openFiles', {})
  const record = {
    version: 1,
    game: 'tennis',
    setup: { format: 'game', rules: 'basic', players: ['Ann', 'Gus'] },
    moves: [{ serve: 8, roll: 16 }, { retire: 1 }],
  }
  const drop = (text) => ({ dropped: [{ name: 'a.json', bytes: new TextEncoder().encode(text) }] })
  await attempt('openFiles', drop('{'))
  await call('openFiles', drop(JSON.stringify(record)))
  await call('replayFrame', { source: { opened: 0 }, move: 1 })
  await call('importOpened')
}

async function backUp({ call, attempt, world, folder }) {
  await call('backUp')
  await call('openFolder', { of: 'backups' })
  await call('openFolder', { of: 'data' })
  world.picked = folder
  await call('setBackupFolder', { to: 'chosen' })
  await call('setBackupFolder', { to: 'usual' })
  await call('backups')
  world.picked = join(folder, 'copy.sqlite')
  await call('saveBackup')
  await attempt('planRestore', { name: 'gone.sqlite' })
  await call('planRestore', { from: 'latest' })
  await call('planRestore', { from: 'file' })
  await call('restorePlanned')
  await call('reopenClub')
  await attempt('startAfresh')
}
