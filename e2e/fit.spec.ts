import { expect, test } from './support/app'
import { placeByKeys } from './support/hero-run'
import { LONG_NAMES, importRecords, lateRun, longMatch } from './support/records'

/**
 * Anything with words or a use that leaves the window, or the part of the screen that it belongs
 * to. A name cut short with an ellipsis is let off only if it is shown whole somewhere else.
 */
function overflows(page) {
  return page.evaluate(async () => {
    await document.fonts.ready
    const PARTS = '.tennis > *, .run > :not(.moment), .card, .well, .plate'
    // These hang over an edge by design.
    const TABS = 'kbd, .unseen, .verdict'
    const faults = []
    const root = document.documentElement
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight)
      faults.push('the window scrolls')
    for (const element of document.querySelectorAll('.game-screen *')) {
      const hasWords = [...element.childNodes].some(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      )
      if (
        !(hasWords || element.matches('button, .attack, .card, .well, table')) ||
        element.closest(`${TABS}, [inert]`)
      )
        continue
      const box = element.getBoundingClientRect()
      const part =
        element.parentElement.closest(PARTS)?.getBoundingClientRect() ??
        new DOMRect(0, 0, innerWidth, innerHeight)
      const out = Math.max(
        part.left - box.left,
        box.right - part.right,
        part.top - box.top,
        box.bottom - part.bottom,
        box.bottom - innerHeight,
      )
      const cut =
        hasWords &&
        !element.title &&
        element.clientWidth > 0 &&
        element.scrollWidth > element.clientWidth + 1 &&
        !element.querySelector(TABS)
      if (out > 2 || cut)
        faults.push(
          `${element.className || element.tagName} "${element.textContent.slice(0, 30)}" by ${Math.round(out)}`,
        )
    }
    return faults
  })
}

for (const [width, height, textSize] of [
  [890, 416, 'normal'],
  [890, 416, 'larger'],
  [1024, 640, 'larger'],
  [1880, 1100, 'normal'],
]) {
  test(`game screens fit ${width}×${height} with the longest names and ${textSize} text`, async ({
    app,
    folder,
  }) => {
    const { page } = app
    const fits = async (what) => expect.soft(await overflows(page), what).toEqual([])
    const style = { name: 'Touch Player', costs: {}, serveDiscount: 0 }
    await app.resize(width, height)
    await app.set({ textSize })
    const doubles = longMatch(
      LONG_NAMES,
      LONG_NAMES.map(() => style),
    )
    await importRecords(app, folder, [
      doubles,
      { ...longMatch(LONG_NAMES.slice(2)), dice: 'real' },
      lateRun(LONG_NAMES),
      lateRun(LONG_NAMES.slice(3)),
    ])

    for (const { id, kind, mode, dice } of await app.call('unfinishedGames')) {
      await app.visit(`/game/${id}`)
      await page.waitForURL(`**/game/${id}`)
      await page.reload()
      await page.locator('[data-turn]').waitFor()
      await fits(`${mode} in play`)
      if (kind === 'hero-run') {
        await expect(page.locator('.cell')).toHaveCount(36)
        expect(await page.locator('[data-die]').count()).toBeGreaterThanOrEqual(40)
        if (mode === 'run') await placeByKeys(app)
        await fits(`${mode} with dice placed`)
        await app.press('e')
        await fits(`${mode} rewards`)
      } else if (dice === 'real') {
        await page.keyboard.press('y')
        await page.keyboard.press('p')
        await app.move(() => page.keyboard.type('20'))
        await page.keyboard.press('c')
        await fits('a pressed ball, with Calm')
      }

      for (let view = await app.game(); !view.over;)
        view = await app.call('giveUp', { game: id, position: view.position, seat: view.toPlay })
      await page.reload()
      await page.locator('#end-title').waitFor()
      await fits(`${mode} at its end`)
    }
  })
}
