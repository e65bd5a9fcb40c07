import { expect, test } from 'vitest'
import { hashOf } from '../../club/play/results'
import { gameById, loadPlayed } from '../../club/play/loaded-games'
import { contentOf } from '../../rules/content'
import { RELEASES, folderWithFixture, openFilledClub } from '../fixture'

test.each(RELEASES)('the fingerprints that %s stored are those of today', async (release) => {
  const { store } = (await openFilledClub(folderWithFixture(release))).services
  const rows = store.all('SELECT id, kind, fingerprint FROM games WHERE fingerprint IS NOT NULL')
  expect(new Set(rows.map(({ kind }) => kind))).toEqual(new Set(['tennis', 'hero-run']))
  for (const { id, kind, fingerprint } of rows) {
    const played = loadPlayed(store, gameById(store, id))
    expect(hashOf(contentOf(played))).toBe(fingerprint)
    if (kind !== 'hero-run' || played.setup.rules) continue
    const named = { ...played, setup: { ...played.setup, rules: 'classic' } }
    expect(hashOf(contentOf(named))).toBe(fingerprint)
  }
})
