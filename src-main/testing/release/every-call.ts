import { join } from 'node:path'
import { at, playOn, sitter, tennisPlan } from '../play'
import { makeEventCalls } from './event-calls'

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
  await makeEventCalls(club)
  await keepRecords(club, match)
  await share(club, match)
  await backUp(club)
  await playTour(club)
  await playAdventure(club)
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
  await call('unfinishedGames', { most: 1 })
  await call('unfinishedCount')
  await call('openGame', { game: real.id })
  await call('giveUp', { ...at(real), seat: 0 })
  await call('nameGuest', { game: real.id, seat: 1, name: 'Di' })
  await call('discardGame', at(await call('swapPartners', { game: real.id })))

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
  await call('discardGame', at(await call('startLesson', { kind: 'tennis', topic: 'held' })))
  return match
}

async function playHeroRun(club) {
  const { call, attempt } = club
  const seats = [{ who: sitter('Ann'), hero: 'bramble' }]
  let run = await call('startRun', { seats, seed: 'p7w2 wdw4' })
  await call('runHint', at(run))
  await call('runChase', { game: run.id, seat: 0 })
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
  const computer = { who: { kind: 'computer', level: 'rookie' }, hero: 'pip' }
  await call('playComputers', at(await call('startRun', { seats: [computer], roundCap: 1 })))
  await playOn(club, await call('startDaily', { name: 'Bo' }))
  await call('dailyTables', {})
  club.world.time += DAY
  await call('dailyTables', { day: '2026-05-13' })
}

async function playTour({ call }) {
  const [{ id: style }] = (await call('catalogue')).styles
  const players = [{ name: 'Ann', style }]
  await call('tour', { names: ['Ann'] })
  const match = await call('startTour', {
    rival: 'tortoise',
    players,
    held: true,
    format: 'tiebreak',
  })
  await call('giveUp', { ...at(match), seat: match.seats.findIndex(({ level }) => !level) })
  await call('tourResult', { game: match.id })
  await call('lastTourParty')
}

async function playAdventure({ call }) {
  await call('runOptions', { rules: 'adventure', seats: [sitter('Ann')] })
  const seats = [{ who: sitter('Ann'), hero: 'pip' }]
  await call('startRun', { rules: 'adventure', rank: 1, seats })
  await call('highScores', { period: 'all', rank: 1 })
  await call('collection', { player: 1 })
}

async function keepRecords({ call, attempt }, match) {
  const { id: player } = await call('addPlayer', { name: ' Flo ' })
  await attempt('addPlayer', { name: 'FLO' })
  await call('renamePlayer', { player, name: 'Flora' })
  await call('addPlayers', { names: ['Jo', 'Kit'] })
  await call('setLook', { player, face: 'sloth', shirt: 'green' })
  await call('setStyle', { player, style: (await call('catalogue')).styles[0].id })
  await call('playerStyles')
  await call('retirePlayer', { player, retired: true, askFirst: true })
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
  await call('leaderboard', { mode: 'tennis', by: 'wins', period: 'today', matches: 'people' })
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
  world.picked = join(folder, 'table.xlsx')
  await call('exportWorkbook', { name: 'Table', tables: [{ name: 'Wins', rows: [['Name', 6]] }] })
  world.picked = join(folder, 'table.png')
  await call('exportPicture', { name: 'Table', png: Uint8Array.of(1) })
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
  await call('cancelImport')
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
