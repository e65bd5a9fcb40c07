import type { Input } from '#shared/contract'
import type { Sitter } from '#shared/games'
import type { PowerId } from '#shared/hero-run/content'
import type { RuleSetCard } from '#shared/hero-run/progress'
import { MOST_RANK, type RunSetup } from '#shared/hero-run/types'
import { cleanName } from '#shared/names'
import { Refused } from '#shared/result'
import { runMinutes } from '../../rules/hero-run/length'
import { RULES, ruleSetOf } from '../../rules/hero-run/rule-sets'
import { heroesWon, highestRankWon } from '../../store/records/adventures'
import type { NewSeat } from '../../store/games/games'
import { playerCalled } from '../../store/players'
import type { Store } from '../../store/store'
import type { Context } from '../context'

/** A computer's turn, as it is shown, takes about this share of a person's. */
const COMPUTER_PACE = 0.3

type Seated = Pick<NewSeat, 'playerId' | 'level'>

export const rankOpenTo = (store: Store, player: number | null): number =>
  Math.min(MOST_RANK, 1 + (player === null ? 0 : highestRankWon(store, player)))

/** The highest that is open to any person at the table. Computers alone may play any. */
function openRank(store: Store, seats: readonly Seated[]): number {
  const people = seats.filter(({ level }) => !level)
  if (people.length === 0) return MOST_RANK
  return Math.max(...people.map(({ playerId }) => rankOpenTo(store, playerId)))
}

/** The second powers that are open to any person at the table. Computers alone may play any. */
function openPowers(store: Store, { heroes }: RuleSetCard, seats: readonly Seated[]): PowerId[] {
  const people = seats.filter(({ level }) => !level)
  const won = people.flatMap(({ playerId }) =>
    playerId === null ? [] : heroesWon(store, playerId),
  )
  return heroes.flatMap(({ id, secondPower }) =>
    secondPower && (people.length === 0 || won.some((hero) => hero.id === id))
      ? secondPower.id
      : [],
  )
}

export function mustBeOpen(
  store: Store,
  setup: Omit<RunSetup, 'players'>,
  seats: readonly Seated[],
): void {
  const { rank = 1, heroes } = setup
  const { card } = ruleSetOf(setup)
  const open = openPowers(store, card, seats)
  for (const { name, secondPower } of card.heroes) {
    if (!secondPower || open.includes(secondPower.id)) continue
    if (heroes.some(({ power }) => power?.id === secondPower.id))
      throw new Refused(
        'not-allowed',
        `${secondPower.name} opens to a player who has won with ${name}`,
      )
  }
  if (rank > openRank(store, seats)) {
    throw new Refused(
      'not-allowed',
      `Rank ${rank} opens to a player who has won at rank ${rank - 1}`,
    )
  }
}

/** Set-up asks as names are typed, so one that is unknown or unfinished is nobody yet. */
function seatedAs(store: Store, sitter: Sitter): Seated {
  if (sitter.kind === 'computer') return { playerId: null, level: sitter.level }
  const name = sitter.kind === 'player' ? cleanName(sitter.name) : null
  return { playerId: (name?.ok ? playerCalled(store, name.value)?.id : null) ?? null, level: null }
}

export function runOptions({ store }: Context, { seats, rules, roundCap }: Input<'runOptions'>) {
  const seated = seats.map((sitter) => seatedAs(store, sitter))
  const turns = seated.reduce((sum, { level }) => sum + (level ? COMPUTER_PACE : 1), 0)
  return {
    openRank: openRank(store, seated),
    openPowers: openPowers(store, RULES[rules ?? 'classic'].card, seated),
    minutes: runMinutes({ rules, roundCap }, turns),
  }
}
