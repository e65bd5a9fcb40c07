import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { dialog, eventPlan } from './support/events'
import { plugIn, rumbles } from './support/pads'

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed']

test('a night of five is played on pads alone, through an unplugging, a restart and a correction', async ({
  app,
}) => {
  const terms = { mode: 'doubles', format: 'game', rules: 'basic', dice: 'app', rated: true }
  const event = await app.call('createEvent', eventPlan('games-night', FIVE, { terms }))
  await app.visit(`/events/${event}`)
  await app.page.getByRole('region', { name: 'On court' }).waitFor()

  // Two people have a pad each, and the rest pass one round.
  const [spare, players, sitters] = [await plugIn(app), await plugIn(app, 1), await plugIn(app, 2)]
  await spare.press('Start')
  const first = await app.game()
  const server = first.seats[first.toPlay].name
  const sitter = FIVE.find((name) => first.seats.every((seat) => seat.name !== name))
  await players.claim(server)
  await sitters.claim(sitter)
  const own = { [server]: players, [sitter]: sitters }

  async function playUntil(done) {
    for (let game = await app.game(); ; game = await app.game()) {
      if (done(game)) return game
      await (own[game.seats[game.toPlay].name] ?? spare).move('A')
    }
  }
  const backed = () =>
    app.page.getByRole('region', { name: 'Backing' }).getByRole('button', { pressed: true })
  const verdict = () => app.page.getByRole('list', { name: 'Backers' })

  await sitters.confirm()
  await expect(app.page.getByRole('alert')).toContainText(`that pad is ${sitter}'s`)
  await sitters.press('RT')
  await expect(backed()).toHaveAccessibleName(
    new RegExp(`^${sitter} backs .*${first.seats[1].name}`),
  )
  expect((await app.game()).moves).toBe(0)

  const inRally = (game) => game.board.ball && game.seats[game.toPlay].name === server
  await playUntil((game) => game.moves > 0)
  await rumbles(app)
  const rally = await playUntil(inRally)
  expect((await rumbles(app)).at(-1)).toBe(players.index)
  await players.unplug()
  await expect(app.page.getByRole('alert')).toContainText(`${server}'s pad is unplugged`)
  expect((await app.game()).position).toBe(rally.position)
  await spare.move('A')

  const { position } = await app.game()
  await app.restart()
  for (const pad of [spare, players, sitters]) await pad.plugIn()
  await app.button('Continue').waitFor()
  await spare.press('Start')
  expect((await app.game()).position).toBe(position)
  await sitters.confirm()
  await expect(app.page.getByRole('alert')).toContainText(`that pad is ${sitter}'s`)

  const { board, seats } = await playUntil(({ over }) => over)
  expect(board.winner).toBe(0)
  await expect(verdict()).toContainText(`Got it wrong: ${sitter}`)

  // It turns out that the other side won, and so the backer was right after all.
  await spare.press('B')
  await spare.use(app.button('Results'))
  await spare.use(app.button(/^Change:/))
  await spare.use(app.page.getByRole('menuitem', { name: 'Correct' }))
  await spare.use(dialog(app).getByRole('radio', { name: seats[1].name }))
  await spare.use(app.button('Correct it'))
  // A warning has turned that button red under the thumb, so another A only steps off it.
  await app.button('Go ahead').waitFor()
  await spare.confirm()
  await expect(app.button('Cancel')).toBeFocused()
  await spare.use(app.button('Go ahead'))
  await expect(dialog(app).getByText('Corrected')).toBeVisible()
  await spare.press('B')

  await spare.use(app.button(/^End/))
  await spare.use(app.button('Play the final'))
  await app.page.getByRole('region', { name: 'The final', exact: true }).waitFor()
  await spare.press('Start')
  await app.game()
  await sitters.press('Select')
  await dialog(app).waitFor()
  await expectAccessible(app, 'claiming a pad')
  await sitters.press('B')
  const final = await playUntil(({ over }) => over)
  await spare.use(app.button('On to the ceremony'))

  const { name } = final.seats[final.board.winner]
  await expect(app.page.getByRole('heading', { name: `${name} wins the night` })).toBeVisible()
  const awards = app.page.getByRole('region', { name: 'Awards' }).getByRole('listitem')
  await expect(awards.filter({ hasText: 'Tipster' })).toContainText(sitter)
})
