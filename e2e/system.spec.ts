import { once } from 'node:events'
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { sitter } from '../src-main/testing/play'
import { expect, test } from './support/app'
import { chooseFromMenu } from './support/desktop'

// What the app asks of the system, and what it does when the system cannot oblige.

test('a typed name gets its extension, and Enter does not replace that file', async ({
  app,
  folder,
}) => {
  const file = join(folder, 'wins.csv')
  writeFileSync(file, 'mine')

  /** Types "wins" in the save dialog, gives one answer, and cancels a second dialog. */
  async function save(answer) {
    await app.electron.evaluate(
      ({ app, dialog }, [filePath, answer]) => {
        const getPath = app.getPath.bind(app)
        app.getPath = (name) => (name === 'documents' ? getPath('no such folder') : getPath(name))
        const shown = (globalThis.shown = [])
        dialog.showSaveDialog = async (_, { defaultPath }) => ({
          canceled: shown.push(defaultPath) > 1,
          filePath,
        })
        dialog.showMessageBox = async (_, { message, buttons, defaultId }) => {
          shown.push(message)
          return { response: answer === 'Enter' ? defaultId : buttons.indexOf(answer) }
        }
      },
      [join(folder, 'wins'), answer],
    )
    const saved = await app.call('exportTable', { name: 'Wins', rows: [['Ann']] })
    return [saved, readFileSync(file, 'utf8'), await app.electron.evaluate(() => globalThis.shown)]
  }

  // With no Documents folder, it starts at home.
  const asked = [join(homedir(), 'Wins.csv'), 'Replace wins.csv?']
  expect(await save('Enter')).toEqual([null, 'mine', [...asked, file]])
  expect(await save('Replace')).toEqual(['wins.csv', '\ufeffAnn\r\n', asked])
  expect(existsSync(join(folder, 'wins'))).toBe(false)
})

test('on Linux a folder goes to xdg-open, and a failure is told', async ({ app, folder }) => {
  test.skip(process.platform !== 'linux')
  const alerts = app.page.getByRole('alert')
  await app.electron.evaluate((_, folder) => void (process.env.PATH = folder), folder)
  await chooseFromMenu(app, 'Open Data Folder')
  await expect(alerts).toContainText(`${app.profile} could not be opened: install xdg-utils`)

  writeFileSync(join(folder, 'xdg-open'), '#!/bin/sh\necho "$1" > "$0.got"\nexit 3', {
    mode: 0o755,
  })
  await chooseFromMenu(app, 'Open Log File')
  await expect(alerts.last()).toContainText('dice-club.log could not be opened: no program took it')
  const log = readFileSync(join(folder, 'xdg-open.got'), 'utf8').trim()
  expect(log).toBe(join(app.profile, 'logs', 'dice-club.log'))
  expect(readFileSync(log, 'utf8')).toContain('The log was opened')
})

test('with no printer, Print says so and offers the PDF', async ({ app }) => {
  // The system's print dialog is out of Playwright's reach, so the call is real only where it is
  // known to open none.
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const known = process.platform === 'linux' && process.versions.electron === '41.1.0'
    if (!known || (await webContents.getPrintersAsync()).length > 0)
      webContents.print = (_, done) => done(false, 'No printers available on the network')
  })
  const event = await app.call('createEvent', {
    name: 'The Cup',
    kind: 'single-elimination',
    terms: { mode: 'singles', format: 'game', rules: 'basic', dice: 'app', rated: true },
    seeding: 'hand',
    entrants: [[sitter('Ann')], [sitter('Bo')]],
  })
  await app.visit(`/events/${event}`)
  await app.share('Print')
  await expect(app.page.getByRole('alert')).toContainText(/^Nothing was printed.*Save as PDF/)
  await expect(app.page.locator('.printed')).toHaveCount(0)
})

test('when Windows shuts down, it is kept waiting for the last backup', async ({ app }) => {
  await app.call('addPlayers', { names: ['Ann'] })
  const gone = once(app.electron.process(), 'exit')
  const waits = await app.electron.evaluate(({ BrowserWindow }) => {
    const event = new Event('', { cancelable: true })
    BrowserWindow.getAllWindows()[0].emit('query-session-end', event)
    return event.defaultPrevented
  })
  expect(waits).toBe(true)
  await gone
  expect(readdirSync(join(app.profile, 'backups'))).toEqual([expect.stringContaining('automatic')])
  await app.launch()
})
