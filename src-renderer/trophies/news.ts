import type { GameView, SeatInfo } from '#shared/games'

export interface NewTrophy {
  /** Its picture. */
  readonly id: string
  readonly name: string
  readonly told: string
  readonly winners: readonly SeatInfo[]
}

/** The title and trophies that a game has just earned, each once, with all who earned it. */
export function newTrophiesIn({ earned, seats }: GameView): NewTrophy[] {
  const each = earned.flatMap(({ title, trophies = [] }, seat) =>
    [
      ...(title ? [{ id: 'title', name: title.name, text: '', told: 'Won the title' }] : []),
      ...trophies.map(({ id, name, text, earned }) => ({ id, name, text, told: earned!.told })),
    ].map((trophy) => ({ ...trophy, who: seats[seat]! })),
  )
  return [...Map.groupBy(each, ({ id }) => id).values()].map((all) => {
    const { id, name, text, told } = all[0]!
    const alike = all.every((other) => other.told === told)
    return { id, name, told: alike ? told : text, winners: all.map(({ who }) => who) }
  })
}
