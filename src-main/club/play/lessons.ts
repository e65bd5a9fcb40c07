import type { GameKind, GameView } from '#shared/games'
import type { ClubHouse } from '../../club-house'
import { heroOf } from '../../rules/hero-run/heroes'
import { seededDice } from '../../rules/dice'
import { deleteLessons } from '../../store/games'
import { newMatch, newRun } from './new-game'

// A lesson is a real game that is never recorded, on dice picked for what they teach. The tests
// beside this say what that is.
const TENNIS_SEED = 'lesson 29291'
const RUN_SEED = 'P7W2-WDW4'

const guest = (name: string) => ({ name, playerId: null, level: null })

export function startLesson(club: ClubHouse, { kind }: { kind: GameKind }): GameView {
  return club.store.transaction(() => {
    deleteLessons(club.store)
    if (kind === 'hero-run') {
      return newRun(club, { heroes: [heroOf('bramble')] }, [guest('You')], {
        lesson: true,
        seed: RUN_SEED,
      })
    }
    const terms = { lesson: true, generator: seededDice(TENNIS_SEED).save() }
    return newMatch(
      club,
      { format: 'game', rules: 'advanced' },
      [guest('Rex'), guest('Clover')],
      terms,
    )
  })
}
