import type { Player, PlayerFairness } from '#shared/club'
import type { Input } from '#shared/contract'
import type { Sitter } from '#shared/games'
import { cleanName } from '#shared/names'
import { Refused, must } from '#shared/result'
import { list } from '#shared/words'
import { fairnessOf } from '../../rules/fairness'
import {
  backFromRetirement,
  eventThatKeeps,
  fixturesCancelledBy,
  forgetEntrants,
} from '../events/players'
import { writeLine } from '../../store/club-log'
import { deleteDealsOf } from '../../store/games/deals'
import {
  allPlayers,
  findPlayer,
  hasGames,
  insertPlayer,
  playerCalled,
  removePlayer,
  updatePlayer,
} from '../../store/players'
import { allRolls } from '../../store/records/profiles'
import type { Store, Transaction } from '../../store/store'
import { replaceInSetUp } from './last-seats'

export function playerById(store: Store, id: number): Player {
  const player = findPlayer(store, id)
  if (!player) throw new Refused('not-found', 'There is no such player')
  return player
}

function freeName(store: Store, typed: string, forPlayer?: number): string {
  const name = must(cleanName(typed))
  const holder = playerCalled(store, name)
  if (holder && holder.id !== forPlayer)
    throw new Refused('name-taken', `There is already a player called ${holder.name}`)
  return name
}

export function addPlayers(store: Transaction, names: readonly string[]): Player[] {
  const club = allPlayers(store)
  const before = club.length
  for (const name of names) club.push(insertPlayer(store, freeName(store, name), club))
  return club.slice(before)
}

export function renamePlayer(store: Store, id: number, typed: string): void {
  const player = playerById(store, id)
  const name = freeName(store, typed, id)
  store.transaction((store) => {
    updatePlayer(store, { ...player, name })
    replaceInSetUp(store, player.name, { kind: 'player', name })
  })
}

export function setLook(store: Store, id: number, look: Player['look']): void {
  updatePlayer(store, { ...playerById(store, id), look })
}

export function retirePlayer(
  store: Store,
  { player: id, retired, confirmed }: Input<'retirePlayer'>,
  at: number,
): void {
  const player = playerById(store, id)
  store.transaction((store) => {
    const cancelled = fixturesCancelledBy(store, { player: id, at }, () =>
      updatePlayer(store, { ...player, retired }),
    )
    if (!confirmed && cancelled.length > 0) {
      throw new Refused('needs-confirmation', `That would cancel ${list(cancelled)}`)
    }
    if (retired) replaceInSetUp(store, player.name, { kind: 'guest' })
    else if (player.retired) backFromRetirement(store, id, at)
  })
}

export function whyNoDeleting(store: Store, { id, name }: Player): string | null {
  if (hasGames(store, id))
    return `${name} has games: move those to someone else first, or merge or retire ${name}`
  const event = eventThatKeeps(store, id)
  return event ? `${name} has a place in ${event.name}, so can only be merged or retired` : null
}

export function deletePlayer(store: Store, id: number, at: number): void {
  store.transaction((store) => {
    const player = playerById(store, id)
    const reason = whyNoDeleting(store, player)
    if (reason) throw new Refused('not-allowed', reason)
    forgetEntrants(store, id)
    forgetPlayer(store, player, { kind: 'guest' })
    writeLine(store, at, { type: 'delete', name: player.name })
  })
}

/** Removes a player who is in no game or event. `next` takes their place at set-up. */
export function forgetPlayer(store: Transaction, { id, name }: Player, next: Sitter): void {
  deleteDealsOf(store, id)
  removePlayer(store, id)
  replaceInSetUp(store, name, next)
}

export function fairDice(store: Store): PlayerFairness[] {
  const byPlayer = Map.groupBy(allRolls(store), ({ playerId }) => playerId)
  return allPlayers(store).flatMap(({ id, name }) => {
    const dice = (byPlayer.get(id) ?? []).map(({ faces }) => fairnessOf(faces))
    return dice.length > 0 ? { playerId: id, name, dice } : []
  })
}
