import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openClub } from '../club'
import { FIXTURES, RELEASES, folderWithFixture, openFilledClub } from '../fixture'
import { goOn } from './go-on'

describe.each(RELEASES)('what was under way in %s', (release) => {
  const from = `${release}/under-way`
  const then = JSON.parse(readFileSync(join(FIXTURES, from, 'endings.json'), 'utf8'))

  test('ends as it would have', async () => {
    const club = await openFilledClub(folderWithFixture(from), 'fixture')
    expect(await goOn(club, then)).toEqual(then)
  })

  test('comes back whole from its backup', async () => {
    const club = openClub()
    club.world.picked = join(folderWithFixture(from, 'backup'), 'club.sqlite')
    await club.call('planRestore', { from: 'file' })
    await club.call('restorePlanned')
    expect(club.dump()).toEqual((await openFilledClub(folderWithFixture(from))).dump())
  })
})
