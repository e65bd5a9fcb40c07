import type { Input } from '#shared/contract'
import type { Collection } from '#shared/hero-run/progress'
import { untried } from '../../rules/hero-run/adventure/untried'
import { RULES } from '../../rules/hero-run/rule-sets'
import { adventuresOf, heroesPlayed } from '../../store/records/adventures'
import type { Context } from '../context'
import { rankOpenTo } from '../play/ranks'
import { playerById } from './players'

export function collection({ store }: Context, { player }: Input<'collection'>): Collection {
  const { id } = playerById(store, player)
  const found = { openRank: rankOpenTo(store, id), ...adventuresOf(store, id) }
  return { ...found, untried: untried(RULES.adventure.card, found, heroesPlayed(store, id)) }
}
