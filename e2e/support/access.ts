import AxeBuilder from '@axe-core/playwright'
import { expect } from './app'

/** The only rules that a change of colours can break. */
const OF_COLOUR = ['color-contrast', 'link-in-text-block']

/** Runs axe on what is showing, in both themes. */
export async function expectAccessible({ page }, where) {
  await page.evaluate(() => document.fonts.ready)
  const runs = {
    light: () =>
      new AxeBuilder({ page })
        .options({ resultTypes: ['violations'] })
        .setLegacyMode()
        .analyze(),
    // The first run has left axe in the page.
    dark: () =>
      page.evaluate(
        async (runOnly) => ({
          violations: (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations,
        }),
        OF_COLOUR,
      ),
  }
  for (const [theme, run] of Object.entries(runs)) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme)
    const { violations } = await run()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    )
    expect.soft(found, `${where}, ${theme}`).toEqual([])
  }
}
