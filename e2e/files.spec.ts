import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ditheringRun, record } from '../src-main/testing/files'
import { tennisPlan } from '../src-main/testing/play'
import { expect, test } from './support/app'
import { startBare } from './support/desktop'

function saved(folder, name, records) {
  writeFileSync(join(folder, name), JSON.stringify(records))
  return join(folder, name)
}

test('"Open with" opens a file, whether or not the app is running', async ({ app, folder }) => {
  const [first, second, third, fourth] = ['a', 'Zoë 2', 'c', 'd'].map((name) =>
    saved(folder, `${name}.json`, record([name, 'Bo'])),
  )
  await app.quit()
  await app.launch([first])
  await expect(app.page.getByText('a.json: 1 game')).toBeVisible()

  expect(await startBare([`--user-data-dir=${app.profile}`, second]).status).toBe(0)
  await expect(app.page.getByText('Zoë 2.json: 1 game')).toBeVisible()

  // As macOS tells it.
  await app.electron.evaluate(
    ({ app }, paths) => paths.forEach((path) => app.emit('open-file', new Event(''), path)),
    [third, fourth],
  )
  await app.button('Import 2 games').click()
  await expect(app.page.getByRole('alert')).toHaveText('Imported 2 games.')
})

test('a run with 3,000 moves in one round opens and is imported', async ({ app, folder }) => {
  const picked = join(folder, 'run.json')
  await app.pickFile(picked)
  saved(folder, 'run.json', await ditheringRun({ call: app.call.bind(app), world: { picked } }))
  await app.visit('/history')
  await app.button('Open or import').click()
  await app.button('Import 1 game').click()
  await expect(app.page.getByRole('alert')).toHaveText('Imported 1 game.')
})

test('a long import says that moves wait, and can be cancelled', async ({ app, folder }) => {
  const match = await app.call('startTennis', tennisPlan([null, null]))
  const records = Array.from({ length: 40_000 }, (_, id) => record(['Ann', 'Bo'], { id }))
  await app.pickFile(saved(folder, 'many.json', records))
  await app.visit('/history')
  await app.button('Open or import').click()
  await app.button('Import 40,000 games').click()
  await expect(app.page.getByRole('progressbar')).toHaveAccessibleName(/^Moves and other changes/)

  const serve = { game: match.id, position: match.position, stroke: { serve: 5 } }
  const move = app.call('playStroke', serve)
  await app.button('Cancel').click()
  await expect(app.page.getByRole('alert')).toHaveText('Cancelled: nothing was imported.')
  expect((await move).moves).toBe(1)
  expect([await app.call('players'), (await app.call('history', {})).games]).toEqual([[], []])
})
