import AxeBuilder from '@axe-core/playwright'
import { expect } from './app'

/** Runs axe on what is showing, in both themes. */
export async function expectAccessible({ page }, where) {
  await page.evaluate(() => document.fonts.ready)
  for (const theme of ['light', 'dark']) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme)
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    )
    expect.soft(found, `${where}, ${theme}`).toEqual([])
  }
}
