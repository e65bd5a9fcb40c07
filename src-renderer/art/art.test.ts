import { readdirSync, readFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'
import { expect, test } from 'vitest'
import * as content from '#shared/hero-run/content'
import { VILLAIN_IDS } from '#shared/hero-run/types'
import { RIVAL_FACES } from '#shared/looks'

const filesIn = (folder) => readdirSync(new URL(folder, import.meta.url))
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')

const SIDE = 120
const SHEET = 720

/** A character's pixels in each of its views. Drawn as one sheet, as resvg aborts on a clip far off its canvas. */
function viewsOf(svg) {
  const sheet = svg.replace(/viewBox=".+?"/, `viewBox="0 0 ${SHEET} ${SHEET}"`)
  const { pixels } = new Resvg(sheet, { font: { loadSystemFonts: false } }).render()
  const square = (x, y) =>
    Buffer.concat(
      Array.from({ length: SIDE }, (_, row) => {
        const start = 4 * ((y + row) * SHEET + x)
        return pixels.subarray(start, start + 4 * SIDE)
      }),
    )
  const views = [...svg.matchAll(/<view id="(\w+)" viewBox="(\d+) (\d+) 120 120"/g)]
  const moods = new Map(views.map(([, id, x, y]) => [id, square(Number(x), Number(y))]))
  return { calm: square(0, 0), moods }
}

test.each([
  ['acts', [...content.ACT_IDS, 'dawn']],
  ['bosses', content.BOSS_IDS],
  ['courts', RIVAL_FACES],
  ['encounters', content.ENCOUNTER_IDS],
  ['powers', content.POWER_IDS],
  ['prizes', content.PRIZE_IDS],
  ['relics', content.RELIC_IDS],
  ['stops', content.STOP_IDS],
  ['traits', content.TRAIT_IDS],
  ['villains', VILLAIN_IDS],
])('%s each have a picture, and none is left over', (folder, ids) => {
  expect(filesIn(folder).toSorted()).toEqual(ids.map((id) => `${id}.svg`).toSorted())
})

test.each([
  ['heroes', ['hurt', 'fallen', 'cheer']],
  ['villains', ['hurt', 'gloat']],
  ['bosses', ['hurt', 'gloat']],
])('%s keep their body and change their face for %j', (folder, wanted) => {
  for (const file of filesIn(folder)) {
    const { calm, moods } = viewsOf(read(`${folder}/${file}`))
    expect([...moods.keys()], file).toEqual(wanted)
    for (const [mood, pixels] of moods) {
      const changed = pixels.filter((byte, i) => Math.abs(byte - calm[i]) > 32)
      expect(changed.length / calm.length, `${file}#${mood}`).toBeGreaterThan(0.01)
      expect(changed.length / calm.length, `${file}#${mood}`).toBeLessThan(0.25)
    }
  }
})
