import { expect, test } from './support/app'
import { placeByKeys } from './support/hero-run'
import { cutNames } from './support/names'
import { overflows } from './support/overflows'
import { LONG_NAMES, importRecords, lateRun, longMatch } from './support/records'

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
    const fits = async (what) =>
      expect
        .soft([...(await cutNames(page, LONG_NAMES)), ...(await overflows(page))], what)
        .toEqual([])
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
