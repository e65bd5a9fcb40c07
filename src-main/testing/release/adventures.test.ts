import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { at, openClub } from '../club'
import { exported, imported } from '../files'
import { FIXTURES, RELEASES, folderWithFixture, openFilledClub } from '../fixture'
import { standingOf, storyOf } from './adventures'
import { choiceIn } from './go-on'

const listOf = (release) => join(FIXTURES, release, 'adventures', 'runs.json')

describe.each(RELEASES.filter((release) => existsSync(listOf(release))))('%s', (release) => {
  const runs = JSON.parse(readFileSync(listOf(release), 'utf8'))

  test.each(runs)(
    'Adventure $game, left at $stood.phase in round $stood.round, ends as it did',
    async ({ game, stored, stood, ...story }) => {
      const club = await openFilledClub(folderWithFixture(`${release}/adventures`))
      let view = await club.call('openGame', { game })
      expect(standingOf(view)).toEqual(stood)
      for (const line of story.moves.slice(stored))
        view = await club.call('playRun', { ...at(view), move: choiceIn(line) })
      expect(await storyOf(club, game)).toEqual(story)

      const other = openClub()
      await imported(other, await exported(club, { game }))
      expect(await storyOf(other, 1)).toEqual(story)
    },
  )
})
