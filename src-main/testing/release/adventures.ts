import { exported } from '../files'

const faces = (dice) => dice.map(({ colour, value }) => `${colour} ${value}`).join()

/** Where a run stands, in numbers and ids alone. */
export const standingOf = ({ board: { phase, round, toPlay, seats, tray, places } }) => ({
  ...{ phase, round, toPlay, places, tray: faces(tray) },
  seats: seats.map(({ status, health, score, dice, storage, relics }) => ({
    ...{ status, health, score, dice, storage },
    relics: relics.map(({ id }) => id),
  })),
})

/** All that a finished run dealt, offered, scored and lost. */
export async function storyOf(club, game) {
  const { seed, setup, moves } = await exported(club, { game })
  const rounds = (await club.call('runRounds', { game })).map((round) => [
    ...[round.seat, round.score, round.damage, round.heal, round.health, round.total],
    round.rectangles.map(({ sum }) => sum),
    ...[round.dice, round.kept].map(faces),
  ])
  return { seed, setup, moves, rounds, end: standingOf(await club.call('openGame', { game })) }
}
