import type { GameView, SeatInfo } from '#shared/games'

export interface NewTrophy {
  /** Its picture. */
  readonly id: string
  readonly name: string
  readonly told: string
  readonly winners: readonly SeatInfo[]
}

/** The title and trophies that a game has just earned. Those who did the same deed share a line. */
export function newTrophiesIn({ earned, seats }: GameView): NewTrophy[] {
  const each = earned.flatMap(({ title, trophies = [] }, seat) =>
    [
      ...(title ? [{ id: 'title', name: title.name, told: 'Won the title' }] : []),
      ...trophies.map(({ id, name, earned }) => ({ id, name, told: earned!.told })),
    ].map((trophy) => ({ trophy, who: seats[seat]! })),
  )
  return [...Map.groupBy(each, ({ trophy }) => `${trophy.id} ${trophy.told}`).values()].map(
    (same) => ({ ...same[0]!.trophy, winners: same.map(({ who }) => who) }),
  )
}
