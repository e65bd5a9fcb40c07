import type { GameInfo } from '#shared/games'
import type { Mistake, Review } from '#shared/tennis/coach'

export const isAgainstComputer = ({ seats }: GameInfo) =>
  seats.some(({ level }) => level) && seats.some(({ level }) => !level)

/** The costliest choices, worst first. Where people played a computer, only theirs. */
export function peoplesMistakes(game: GameInfo, review: Review): readonly Mistake[] {
  if (!isAgainstComputer(game)) return review.mistakes
  return game.seats
    .flatMap(({ level }, seat) => (level ? [] : review.mistakesBySeat[seat]!))
    .sort((a, b) => b.cost - a.cost)
}

/** A choice that gave up less of the chance of winning than this is no lesson to end a match on. */
export const WORTH_TELLING = 0.01

export const mistakeToTell = (game: GameInfo, review: Review) =>
  peoplesMistakes(game, review).find(({ cost }) => cost >= WORTH_TELLING)
