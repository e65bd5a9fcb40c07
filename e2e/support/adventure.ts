import { setUpRun } from '../../src-main/rules/hero-run/rule-sets'
import { moveOf } from '../../src-main/rules/hero-run/run'
import { playOut } from '../../src-main/rules/hero-run/simulated/play-out'
import { computerMoves } from '../../src-main/rules/hero-run/solver'
import { die, endRound, offers, target } from './hero-run'

/**
 * The first seed on which the computer wins an Adventure with a hero, and whose log is `wanted`.
 * It is searched for, so that tuning the game breaks no test.
 */
export function wonAdventure(hero, wanted = (_entries) => true, players = ['Ann'], options = {}) {
  const heroes = players.map(() => hero)
  const setup = { players, ...setUpRun(heroes, { rules: 'adventure', ...options }).value }
  for (let tried = 0; tried < 100; tried++) {
    const seed = `AAAA-${String(tried).padStart(4, '0')}`
    const entries = []
    const run = playOut(setup, seed, computerMoves, ({ entry }) => entries.push(entry))
    if (run.seats[0].status !== 'won' || !wanted(entries)) continue
    const recordTo = (length) => ({
      version: setup.edition ? 3 : 2,
      game: 'hero-run',
      setup,
      moves: entries.slice(0, length),
    })
    return { seed, entries, moves: entries.slice(1).map(moveOf), recordTo }
  }
  throw new Error(`The computer won no such Adventure with ${hero}`)
}

/** The symbol at a rectangle's left end, where no die lies over it. */
const clickRectangle = (app, on) => target(app, on).click({ position: { x: 12, y: 20 } })

/** Makes a move with the mouse, as a player would. */
export function clickMove(app, move) {
  const { page } = app
  if ('end' in move) return endRound(app)
  return app.move(async () => {
    if ('path' in move) await page.locator('.path').nth(move.path).click()
    if ('reward' in move) await offers(app).nth(move.reward).click()
    if ('replace' in move) await page.locator('dialog .carried button').nth(move.replace).click()
    if ('place' in move) {
      await die(app, move.place).click()
      await clickRectangle(app, move.on)
    }
    for (const id of move.bucket ?? []) {
      await die(app, id).click()
      await target(app, 'bucket').click({ position: { x: 20, y: 20 } })
    }
    if ('power' in move) {
      await page.locator('[data-part=power]').click()
      for (const id of move.power.dice) await die(app, id).click()
      for (const on of move.power.on) await clickRectangle(app, on)
    }
  })
}

/** Makes moves over the bridge, all in one go, and then shows the run as it stands. */
export async function skipThrough(app, run, moves) {
  await app.page.evaluate(
    async ([{ id: game, position }, moves]) => {
      for (const move of moves)
        position = (await window.diceClub.playRun({ game, position, move })).value.position
    },
    [run, moves],
  )
  await app.visit(`/game/${run.id}`)
  await app.page.reload()
  await app.page.locator('[data-turn]').waitFor()
}
