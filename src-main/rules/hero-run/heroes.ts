import type { ByColour, Hero, HeroCard, HeroId } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'

export const counts = (
  red: number,
  blue: number,
  green: number,
  yellow: number,
  black: number,
): ByColour => ({ red, blue, green, yellow, black })

/** With Classic's numbers. `npm run measure -- hero-balance` shows how a new one compares. */
export const HEROES: readonly Omit<HeroCard, 'power' | 'secondPower'>[] = [
  {
    id: 'bramble',
    name: 'Bramble',
    line: 'A hedgehog knight who was born in armour.',
    strength: 'Has the most health of any hero.',
    weakness: 'Rolls only two dice of each colour, and none black.',
    dice: counts(2, 2, 2, 2, 0),
    storage: counts(6, 6, 6, 6, 2),
    health: 76,
  },
  {
    id: 'pip',
    name: 'Pip',
    line: 'A mouse thief whose hood is mostly pockets.',
    strength: 'Has the most storage, so spare dice are seldom lost.',
    weakness: 'Has less health than most, and no black dice to start with.',
    dice: counts(2, 2, 3, 2, 0),
    storage: counts(7, 7, 8, 7, 3),
    health: 50,
  },
  {
    id: 'ember',
    name: 'Ember',
    line: 'A fox who juggles fire and has dropped it only twice.',
    strength: 'Rolls three red and three yellow dice, with room for many more.',
    weakness: 'Rolls a single blue die, and has little room for blue.',
    dice: counts(3, 1, 2, 3, 0),
    storage: counts(8, 4, 5, 8, 3),
    health: 54,
  },
  {
    id: 'marlow',
    name: 'Captain Marlow',
    line: 'A walrus who has gone down with three ships and come up with four.',
    strength: 'Has plenty of health, and the largest hold for blue dice.',
    weakness: 'Rolls a single red die, and has little room for red.',
    dice: counts(1, 3, 2, 2, 0),
    storage: counts(4, 10, 6, 6, 3),
    health: 70,
  },
  {
    id: 'sorrel',
    name: 'Sorrel',
    line: 'A frog ranger, always one jump ahead.',
    strength: 'Starts with ten dice, three each of blue and green.',
    weakness: 'Has room for only one black die.',
    dice: counts(2, 3, 3, 2, 0),
    storage: counts(6, 7, 7, 6, 1),
    health: 46,
  },
  {
    id: 'bea',
    name: 'Queen Bea',
    line: 'Never goes anywhere without the whole hive.',
    strength: 'Starts with twelve dice, more than any other hero.',
    weakness: 'Has by far the least health: one bad round can end the run.',
    dice: counts(3, 3, 3, 3, 0),
    storage: counts(6, 6, 6, 6, 2),
    health: 32,
  },
  {
    id: 'nox',
    name: 'Nox',
    line: 'A black cat and a witch. Crosses your path on purpose.',
    strength: 'Starts with two black dice, and has the most room for more.',
    weakness: 'Rolls only one red die and one blue.',
    dice: counts(1, 1, 3, 2, 2),
    storage: counts(5, 5, 6, 6, 6),
    health: 54,
  },
  {
    id: 'tock',
    name: 'Tock',
    line: 'A clockwork owl, right far more than twice a day.',
    strength: 'Starts with a black die, and has room for five.',
    weakness: 'Rolls a single green die, and holds no more than five of any colour.',
    dice: counts(2, 2, 1, 3, 1),
    storage: counts(5, 5, 5, 5, 5),
    health: 58,
  },
]

/** A hero's Classic numbers, for a run's setup. */
export function heroOf(heroId: HeroId): Hero {
  const { id, name, dice, storage, health } = HEROES.find(({ id }) => id === heroId)!
  return { id, name, dice, storage, health }
}

/** The same, for an id that came from outside. */
export function heroCalled(id: string): Result<Hero> {
  const card = HEROES.find((hero) => hero.id === id)
  return card ? ok(heroOf(card.id)) : refuse('not-found', `There is no hero "${id}"`)
}
