import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { AS_ROOT, ROOT, expect, packageEnding, run, test as base, textOf } from './installed-app'

const test = base.extend({
  unpacked: async ({ folder }, use) => {
    run(['tar', '-xzf', packageEnding('.tar.gz'), '-C', folder])
    await use(join(folder, 'dice-club'))
  },
})

test.skip(process.platform !== 'linux', 'the portable archive is made on Linux')

test('the archive runs where it is unpacked', async ({ unpacked, installed: app }) => {
  await app.open([
    join(unpacked, 'dice-club'),
    `--user-data-dir=${app.profile}`,
    ...(AS_ROOT ? ['--no-sandbox'] : []),
  ])
  await app.playTennis()
  await app.quit()
})

test('it holds the build, one SQLite and their licences', async ({ unpacked }) => {
  const files = listPackage(join(unpacked, 'resources/app.asar'), { isPack: false }).filter(
    (path) => /\.\w+$/.test(path),
  )
  const wanted =
    /^\/(out\/|resources\/icon\.png|package\.json|node_modules\/better-sqlite3\/(lib\/|package\.json))/
  expect(files.filter((path) => !wanted.test(path))).toEqual([
    `/node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`,
  ])

  const notices = textOf(unpacked, 'resources/licences/THIRD-PARTY-NOTICES.txt')
  const named = [...notices.matchAll(/^-{80}\n\nName: (\S+)/gm)].map(([, name]) => name)
  expect(named).toEqual(
    expect.arrayContaining([
      'better-sqlite3',
      'zod',
      '@vue/runtime-core',
      '@fontsource/lilita-one',
    ]),
  )
  expect(named).not.toContain('vitest')
  expect(notices).toContain('SIL OPEN FONT LICENSE')
})

test('its fuses are as the docs list them', async ({ unpacked }) => {
  const wire = await getCurrentFuseWire(join(unpacked, 'dice-club'))
  const set = Object.entries(FuseV1Options).flatMap(([name, index]) =>
    typeof index === 'number'
      ? [[name, String.fromCharCode(wire[index]) === '1' ? 'on' : 'off']]
      : [],
  )
  const listed = [...textOf(ROOT, 'docs/releasing.md').matchAll(/^\| `(\w+)` +\| (on|off) /gm)]
  expect(Object.fromEntries(listed.map((row) => row.slice(1)))).toEqual(Object.fromEntries(set))
})
