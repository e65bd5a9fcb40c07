import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { chooseFromMenu, playersOf } from './support/desktop'

test('a club is carried to another computer, whose profile has spaces, é and 漢', async ({
  app,
  folder,
}) => {
  await app.call('addPlayers', { names: ['Zoë'] })
  await app.call('startLesson', { kind: 'hero-run' })
  await app.set({ theme: 'light' })
  await expect(app.button('Bring it here')).toBeHidden()
  await app.button('Settings').click()
  await app.pickFile(join(folder, 'carried é.sqlite'))
  await app.button('Save a copy').click()
  await expect(app.page.getByRole('alert')).toHaveText('Saved the whole club in carried é.sqlite.')
  await app.quit()

  app.profile = join(folder, 'my café 漢字 #1 100%')
  await app.launch()
  await app.resize(1024, 640)
  const { page } = app
  await expect(app.button('Bring it here')).toBeVisible()
  await expectAccessible(app, 'the first launch')
  expect(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(
    0,
  )

  await app.pickFile(join(folder, 'carried é.sqlite'))
  await app.button('Bring it here').click()
  await expect(page.getByRole('row', { name: 'Players 0 1' })).toBeVisible()
  await expectAccessible(app, 'the restore dialog')
  await page.keyboard.press('y')
  await expect(page.getByRole('alert')).toHaveText('The club is restored.')
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await expect(app.button('Bring it here')).toBeHidden()

  await app.restart()
  expect(await playersOf(app)).toEqual(['Zoë'])
  expect((await app.call('backups')).list.map(({ kind }) => kind).sort()).toEqual([
    'automatic',
    'before-restore',
  ])
  await app.button('Settings').click()
  await expect(app.page.getByRole('list', { name: 'Backups' })).toContainText(
    'Before a restore · Of another club',
  )
})

test('backups go to a chosen folder, and a restore can be taken back', async ({ app, folder }) => {
  const { page } = app
  const drive = join(folder, 'drive')
  const told = page.getByRole('alert')
  mkdirSync(drive)
  await app.resize(1024, 640)
  await expect(app.button('Bring it here')).toBeVisible()
  await app.page.reload()
  await app.button(/^D20 Tennis/).waitFor()
  await expect(app.button('Bring it here')).toBeHidden()
  await app.call('addPlayers', { names: ['Ann'] })
  await app.button('Settings').click()
  await app.pickFile(drive)
  await app.button('Choose a folder').click()
  await expect(told).toContainText('Backups will go to that folder')
  expect(readdirSync(drive)).toHaveLength(1)

  async function restore(kind) {
    await app.button('Settings').click()
    await page.getByRole('listitem').filter({ hasText: kind }).getByRole('button').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click()
    await expect(page.getByRole('dialog')).toBeHidden()
    return playersOf(app)
  }
  await app.call('addPlayers', { names: ['Bo'] })
  expect(await restore('Automatic')).toEqual(['Ann'])
  expect(await restore('Before a restore')).toEqual(['Ann', 'Bo'])

  await app.button('Settings').click()
  writeFileSync(join(folder, 'letter.sqlite'), 'Dear Ann')
  await app.pickFile(join(folder, 'letter.sqlite'))
  await app.button('Restore a file').click()
  await expect(told).toContainText('That is not a Dice Club backup')
  await app.button('Dismiss').click()

  renameSync(drive, join(folder, 'unplugged'))
  await chooseFromMenu(app, 'Back Up Now')
  await expect(told).toContainText(`${drive} cannot be found`)
  await expect(page.getByRole('listitem')).toContainText(['Made by you'])
  await expectAccessible(app, 'settings')
})

test("a new computer pointed at a club's backups offers the latest", async ({ app, folder }) => {
  await app.call('addPlayers', { names: ['Ann'] })
  await app.quit()
  const drive = join(app.profile, 'backups')
  app.profile = join(folder, 'new')
  await app.launch()
  await app.button('Settings').click()
  await app.pickFile(drive)
  await app.button('Choose a folder').click()
  await expect(app.page.getByRole('row', { name: 'Players 0 1' })).toBeVisible()
  expect(readdirSync(drive)).toHaveLength(1)
  await app.page.keyboard.press('y')
  await expect(app.page.getByRole('alert')).toHaveText('The club is restored.')
  expect(await playersOf(app)).toEqual(['Ann'])
})

test('a save dialog starts in the folder last used, or else in Documents', async ({
  app,
  folder,
}) => {
  const stick = join(folder, 'stick')
  mkdirSync(stick)
  await app.pickFile(join(stick, 'copy.sqlite'))
  await app.call('saveBackup')
  await app.restart()

  async function suggested() {
    await app.electron.evaluate(({ dialog }) => {
      dialog.showSaveDialog = async (_, { defaultPath }) => {
        globalThis.suggested = defaultPath
        return { canceled: true }
      }
    })
    await app.call('exportTable', { name: 'Wins', rows: [['Ann']] })
    return app.electron.evaluate(() => globalThis.suggested)
  }
  expect(await suggested()).toBe(join(stick, 'Wins.csv'))
  rmSync(stick, { recursive: true })
  const documents = await app.electron.evaluate(({ app }) => app.getPath('documents'))
  expect(await suggested()).toBe(join(documents, 'Wins.csv'))
})
