import type { PowerId } from '#shared/hero-run/content'
import type { Hero, HeroCard, HeroId } from '#shared/hero-run/types'
import type { Book } from '../effects/books/book'
import { cardOf, effectOf } from '../effects/cards'
import { HEROES } from '../heroes'

/** What a hero sets out with in an edition. */
export type Outfit = Pick<HeroCard, 'strength' | 'weakness' | 'dice' | 'storage' | 'health'> & {
  readonly power: PowerId
  readonly secondPower?: PowerId
}

export function outfitted(book: Book, outfits: Readonly<Record<HeroId, Outfit>>) {
  const card = (id?: PowerId) => (id ? cardOf(book, effectOf(book, id)) : null)
  const cards = HEROES.map((hero): HeroCard => {
    const { power, secondPower, ...outfit } = outfits[hero.id]
    return { ...hero, ...outfit, power: card(power), secondPower: card(secondPower) }
  })
  function hero(heroId: HeroId, power = outfits[heroId].power): Hero {
    const { id, name, dice, storage, health } = cards.find(({ id }) => id === heroId)!
    return { id, name, dice, storage, health, power: effectOf(book, power) }
  }
  return { cards, hero }
}
