import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { contract } from '#shared/contract'

const ann = { kind: 'player', name: 'Ann' }
const event = { event: 1 }
const fixture = { ...event, fixture: 0 }
const entrant = { ...event, entrant: 1 }
const at = { game: 1, position: 1 }
const table = { name: 'Wins', rows: [['Ann', 6, null]] }
const plan = { name: 'Cup', entrants: [[ann]], seeding: 'hand' }
const tennis = {
  ...{ mode: 'doubles', format: 'set', rules: 'advanced', finalSet: 'advantage', held: true },
  ...{ formats: { 'last-2': 'best-of-3' }, styles: true, dice: 'app', rated: true },
}
const duel = { mode: 'race', hero: 'pip', roundCap: 4, countTyped: true }

/** Inputs as version 1.1 took them, with every field that each may have. */
const INPUTS = {
  players: [undefined],
  profile: [{ player: 1 }],
  setLook: [{ player: 1, face: 'sloth', shirt: 'green' }],
  addPlayers: [{ names: ['Ann'] }],
  leaderboard: [{ mode: 'tennis', by: 'wins', period: 'today', matches: 'people' }],
  highScores: [{ period: 'all' }, { period: 'all', hero: 'nox', rank: 1 }],
  collection: [{ player: 1 }],
  catalogue: [undefined],
  playStroke: [
    { ...at, stroke: { serve: 5 } },
    { ...at, stroke: { shot: 'topspin', aim: 0, calm: true, press: true }, roll: 20 },
  ],
  startRun: [
    { seats: [{ who: { kind: 'guest' }, hero: 'pip' }], seed: 'p7w2 wdw4' },
    { seats: [{ who: ann, hero: 'pip' }], rules: 'adventure', rank: 2, roundCap: 4 },
  ],
  runOptions: [{ seats: [{ kind: 'computer', level: 'rookie' }], rules: 'classic', roundCap: 4 }],
  runChase: [{ game: 1, seat: 0 }],
  playComputers: [at],
  createEvent: [
    { ...plan, kind: 'single-elimination', terms: tennis },
    { ...plan, kind: 'ladder', terms: duel, ladder: { reach: 2, deadlineDays: 3, rematchDays: 1 } },
    { ...plan, kind: 'games-night', terms: { ...tennis, countTyped: false }, minutes: 90 },
  ],
  event: [event, { ...event, brief: { round: 1 } }],
  renameEvent: [{ ...event, name: 'League' }],
  changeFormat: [
    { ...event, format: 'set', formats: { reset: 'set' } },
    { ...event, roundCap: 8 },
  ],
  joinEvent: [{ ...event, members: [ann] }],
  joinMany: [{ ...event, entrants: [[ann]] }],
  replaceEntrant: [{ ...entrant, member: 1, by: ann }],
  markAway: [{ ...entrant, away: true }],
  withdrawEntrant: [entrant],
  undoLeaving: [entrant],
  playFixture: [fixture],
  readScore: [{ fixture: 0 }, { result: 1 }].map((of) => ({ ...event, of, winner: 1, score: '' })),
  typeResult: [{ ...fixture, winner: 1, score: '6-4' }],
  concede: [{ ...fixture, loser: 1 }],
  correctResult: [{ ...event, result: 1, winner: 1, score: '6-4', confirmed: true }],
  voidResult: [{ ...event, result: 1, voided: true, confirmed: true }],
  cancelChallenge: [fixture],
  endSeason: [event],
  nightFormats: [{ people: 5, mode: 'doubles', minutes: 60 }],
  swapEntrants: [{ ...fixture, off: 1, on: 2 }],
  extendNight: ['time', 'levelling'].map((by) => ({ ...event, by })),
  callFinal: [{ ...event, finalists: [1, 2] }],
  awards: [event],
  exportTable: [table],
  exportWorkbook: [{ name: 'Wins', tables: [table] }],
  exportPicture: [{ name: 'Wins', png: new Uint8Array(1) }],
}

test.each(Object.entries(INPUTS))('%s keeps its name and its inputs', (name, inputs) => {
  for (const input of inputs) expect(contract[name].input.safeParse(input).error).toBeUndefined()
})

test('the maintainers’ page lists the same calls', () => {
  const rows = readFileSync('docs/bridge.md', 'utf8').match(/^\| `.*?\|/gm)
  const listed = rows.flatMap((row) => [...row.matchAll(/`(\w+)\(/g)].map(([, name]) => name))
  expect(listed.sort()).toEqual(Object.keys(INPUTS).sort())
})
