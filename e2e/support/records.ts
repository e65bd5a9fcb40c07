import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { heroOf } from '../../src-main/rules/hero-run/heroes'
import { apply, opening, startRun } from '../../src-main/rules/hero-run/run'
import { startMatch, toPlay } from '../../src-main/rules/tennis/match'
import { play } from '../../src-main/rules/tennis/testing/matches'

/** Forty of the widest letter, told apart by the last. */
export const LONG_NAMES = ['A', 'B', 'C', 'D'].map((last) => 'W'.repeat(39) + last)

/** A run or race at the deal of round 30, with 36 cells and 40 dice. */
export function lateRun(players) {
  const each = (count) => ({ red: count, blue: count, green: count, yellow: count, black: count })
  const hero = { ...heroOf('marlow'), dice: each(8), storage: each(8), health: 999 }
  const setup = { players, heroes: players.map(() => hero) }
  let step = opening(startRun(setup), 'late')
  const moves = [step.entry]
  while (step.state.round < 30) {
    const { phase, offers } = step.state
    const noSpace = () =>
      Math.max(
        0,
        offers.findIndex(({ kind }) => kind !== 'space'),
      )
    for (const move of phase === 'reward' ? [{ reward: noSpace() }] : plainPlay(step.state)) {
      step = apply(step.state, move, 'late').value
      moves.push(step.entry)
    }
  }
  return { version: 1, game: 'hero-run', setup, moves }
}

function plainPlay({ turn }) {
  const left = [...turn.dealt.tray]
  const placed = turn.dealt.rectangles.flatMap(({ colour, size }, on) =>
    left
      .filter((die) => die.colour === colour)
      .slice(0, size)
      .map((die) => ({ place: left.splice(left.indexOf(die), 1)[0].id, on })),
  )
  return [...placed, { end: true }]
}

/** A best of five at match point in the fifth tiebreak, after four that ended 12-10. */
export function longMatch(players, styles?) {
  const setup = { format: 'best-of-5', rules: 'advanced', players, styles }
  const moves = []
  let match = startMatch(setup)
  const tiebreak = (winner) => `${'00001111'.repeat(6)}${'01'.repeat(10)}${winner}${winner}`
  for (const side of [0, 1, 0, 1, 0].map(tiebreak).join('').slice(0, -1)) {
    const server = toPlay(match)
    const rally =
      server % 2 === Number(side)
        ? [
            { serve: 10, roll: 16 },
            { shot: 'slice', roll: 6, aim: server },
          ]
        : [{ serve: 10, roll: 6 }]
    match = play(match, ...rally).match
    moves.push(...rally)
  }
  return { version: 1, game: 'tennis', setup, moves }
}

/** Imports records the way a player would, from a file. */
export async function importRecords(app, folder, records) {
  const file = join(folder, 'records.json')
  writeFileSync(file, JSON.stringify(records))
  await app.pickFile(file)
  await app.call('openFiles', {})
  await app.call('importOpened')
}
