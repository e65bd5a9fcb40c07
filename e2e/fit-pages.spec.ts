import { expect, test } from './support/app'
import { pick } from './support/events'
import { cutNames } from './support/names'
import { LONG_NAMES } from './support/records'
import { playOn, player, startMatch } from './support/season'

const NAMES = [
  'Maximiliana Featherstonehaugh',
  'Bartholomew',
  'Konstantinos',
  'عبد الرحمن بن محمد بن خلدون الحضرمي',
]

/** Anything that scrolls sideways, a dialog out of the window, a cut name, and a word broken in two. */
async function faultsOn(page) {
  const cut = await cutNames(page, [...NAMES, ...LONG_NAMES])
  const others = await page.evaluate(async (words) => {
    await document.fonts.ready
    const faults = []
    for (const part of document.querySelectorAll('html, main, dialog, .panel')) {
      if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.tagName} is too wide`)
    }
    const dialog = document.querySelector('dialog')?.getBoundingClientRect()
    if (dialog?.top < 0 || dialog?.bottom > innerHeight) faults.push('the dialog is cut off')
    for (const badge of document.querySelectorAll('td .badge')) {
      const lines = badge.clientHeight / parseFloat(getComputedStyle(badge).lineHeight)
      if (lines > 1.5) faults.push(`the badge ${badge.textContent} wraps`)
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    for (let node; (node = texts.nextNode());) {
      for (const word of words.filter((each) => node.data.includes(each))) {
        const range = new Range()
        range.setStart(node, node.data.indexOf(word))
        range.setEnd(node, node.data.indexOf(word) + word.length)
        const lines = new Set([...range.getClientRects()].map(({ top }) => top))
        if (lines.size > 1) faults.push(`${word} is broken`)
      }
    }
    return faults
  }, NAMES.join(' ').split(' '))
  return [...cut, ...others]
}

test("the club's pages and dialogs fit the least window, with larger text", async ({ app }) => {
  const { page } = app
  const doubles = await playOn(app, await startMatch(app, NAMES, { format: 'short-set' }))
  const longest = await playOn(app, await startMatch(app, LONG_NAMES.slice(0, 2)))
  await app.call('voidGame', { game: longest.id, voided: true })
  await playOn(app, await app.call('startDaily', { name: NAMES[0] }))
  const run = await playOn(
    app,
    await app.call('startRun', { seats: [{ who: player(NAMES[0]), hero: 'bea' }] }),
  )
  await startMatch(app, NAMES)
  const event = await app.call('createEvent', {
    name: 'Spring Club Cup',
    kind: 'single-elimination',
    terms: { mode: 'singles', format: 'game', rules: 'basic', dice: 'app', rated: true },
    entrants: NAMES.map((name) => [player(name)]),
    seeding: 'hand',
  })
  const [{ fixture }] = (await app.call('event', { event })).fixtures
  await playOn(app, await app.call('playFixture', { event, fixture }))
  await app.resize(890, 416)
  await app.set({ textSize: 'larger' })

  // Each page, with the keys of its dialogs.
  const PAGES = {
    '/': 'd',
    '/new/tennis': '',
    '/new/hero-run': '',
    '/events': '',
    [`/events/${event}`]: '',
    '/events/new': '',
    '/leaderboards': '',
    '/leaderboards/ratings': '',
    '/leaderboards/scores': '',
    '/leaderboards/daily': '',
    '/players': 'n',
    '/players/1': 'f',
    '/history': '',
    '/history/log': '',
    '/history/dice': '',
    [`/history/${doubles.id}`]: 'x',
    [`/history/${run.id}`]: '',
    '/settings': 'a',
  }
  for (const [path, keys] of Object.entries(PAGES)) {
    await app.visit(path)
    await page.reload()
    await page.locator('h1').waitFor()
    // Its lists come a call or two after its heading.
    for (const call of ['players', 'settings']) await app.call(call)
    expect.soft(await faultsOn(page), path).toEqual([])
    for (const key of keys) {
      await page.keyboard.press(key)
      await page.getByRole('dialog').waitFor()
      expect.soft(await faultsOn(page), `${path}, after ${key}`).toEqual([])
      await page.keyboard.press('Escape')
      await expect(page.getByRole('dialog')).toHaveCount(0)
    }
  }
  await app.visit('/players/1')
  for (const item of ['Rename', 'Merge']) {
    await pick(app, 'Manage', item)
    await page.getByRole('dialog').waitFor()
    expect.soft(await faultsOn(page), item).toEqual([])
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
})
