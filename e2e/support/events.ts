import { expect } from './app'

export const radio = (app, name) => app.page.getByRole('radio', { name })
export const dialog = (app) => app.page.getByRole('dialog')
export const champion = (app) => app.page.locator('#champion')
export const results = (app) => app.page.getByRole('table', { name: 'Results' }).locator('tbody tr')
export const rungs = (app) =>
  app.page.getByRole('list', { name: 'The ladder' }).getByRole('listitem')

/** Fills in set-up, seeded in the order given. `choices` are radio buttons' names. */
export async function setUp(app, names, ...choices) {
  await app.button('Events').click()
  await app.button('New event').click()
  for (const name of [...choices, 'By hand']) await radio(app, name).check()
  for (const name of names) {
    await app.page.getByRole('combobox', { name: 'Entrant', exact: true }).fill(name)
    await app.page.keyboard.press('Enter')
  }
}

export async function start(app) {
  await app.button('Start').click()
  await expect(app.page.getByRole('heading', { name: 'Results' })).toBeVisible()
}

/** Types in the result of the first match on the page, which the first named wins by default. */
export async function typeNext(app, { winner = '', score = '' } = {}) {
  await app.page.keyboard.press('r')
  if (winner) await dialog(app).getByRole('radio', { name: winner }).check()
  if (score) await dialog(app).getByRole('textbox').fill(score)
  await app.button('Record it').click()
  await expect(dialog(app)).toBeHidden()
}

export const eventPlan = (kind, names, more = {}) => ({
  name: 'The Cup',
  kind,
  terms: { mode: 'singles', format: 'short-set', rules: 'basic', dice: 'app', rated: true },
  seeding: 'hand',
  entrants: names.map((name) => [{ kind: 'player', name }]),
  ...more,
})

export async function openEvent(app) {
  await app.button('Events').click()
  await app.page.getByRole('link', { name: 'The Cup' }).click()
  await expect(app.page.getByRole('heading', { name: 'Results' })).toBeVisible()
}

/** Picks an item from the menu of the button with that name. */
export async function pick(app, menu, item) {
  await app.button(menu).click()
  await app.page.getByRole('menuitem', { name: item }).click()
}
