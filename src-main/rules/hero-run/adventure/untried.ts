import type { Collection, RuleSetCard } from '#shared/hero-run/progress'

type Untried = NonNullable<Collection['untried']>

/**
 * Something that a player has yet to try. What they can choose at set-up, having just earned it,
 * comes first. The rest take turns from run to run, so that one sentence is not said for ever.
 */
export function untried(
  card: RuleSetCard,
  found: Omit<Collection, 'untried'>,
  heroesPlayed: readonly string[],
): Untried | null {
  const unmet = <Card extends { readonly id: string }>(
    cards: readonly Card[],
    met: readonly { readonly id: string }[],
  ) => cards.filter(({ id }) => !met.some((each) => each.id === id))
  const firstOf = <Card extends { readonly id: string }>(
    kind: Untried['kind'],
    [first]: readonly Card[],
    text: (card: Card) => string,
  ): Untried[] => (first ? [{ kind, id: first.id, text: text(first) }] : [])

  const opened = card.heroes.flatMap(({ id, name, secondPower }) =>
    secondPower && found.heroes.some((won) => won.id === id) ? { ...secondPower, hero: name } : [],
  )
  const [power] = firstOf(
    'power',
    unmet(opened, found.powers),
    ({ hero, name }) => `You have yet to try ${name}, the second power of ${hero}.`,
  )
  const best = Math.max(0, ...found.heroes.map(({ rank }) => rank))
  const rank = card.ranks
    .filter(({ rank }) => best > 0 && rank === best + 1)
    .map((each) => ({ ...each, id: `${each.rank}` }))
  const heroes = card.heroes.filter(({ id }) => !heroesPlayed.includes(id))
  const relics = unmet(
    card.relics,
    found.relics.filter(({ taken }) => taken),
  ).sort((a, b) => Number(b.rare) - Number(a.rare))
  const others = [
    ...firstOf('rank', rank, ({ id, name }) => `You have yet to win at rank ${id}, ${name}.`),
    ...firstOf('hero', heroes, ({ name }) => `You have yet to set out as ${name}.`),
    ...firstOf(
      'boss',
      unmet(card.bosses, found.bosses),
      ({ name }) => `You have yet to face ${name}.`,
    ),
    ...firstOf('relic', relics, ({ name }) => `You have yet to carry the ${name}.`),
    ...firstOf(
      'encounter',
      unmet(card.encounters, found.encounters),
      ({ name }) => `You have yet to come upon ${name}.`,
    ),
    ...firstOf(
      'villain',
      unmet(card.villains, found.villains),
      ({ name }) => `You have yet to meet ${name}.`,
    ),
  ]
  return power ?? others[found.runs % others.length] ?? null
}
