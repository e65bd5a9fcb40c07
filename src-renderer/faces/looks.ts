import { createSharedComposable } from '@vueuse/core'
import { computed } from 'vue'
import type { Player } from '#shared/club'
import type { Sitter } from '#shared/games'
import { likeNames } from '#shared/like-names'
import { nextLook, withLooks, type Look } from '#shared/looks'
import { nameKey } from '#shared/names'
import { ok, type Result } from '#shared/result'
import { namesInSeats } from '#shared/seat-names'
import type { Level } from '#shared/tennis/coach'
import { attempt, useAnswer } from '../services/bridge'

/** A seat or a player, which bring their look, or an event's member or a table's row, which do not. */
export interface Someone {
  readonly look?: Look
  readonly playerId?: number | null
  readonly level?: Level | null
  readonly name?: string
}

/** The club's players, read once for all the faces on a page. */
export const useRoster = createSharedComposable(() => {
  const { answer: players, reload } = useAnswer('players')
  const byId = computed(() => new Map(players.value?.map((each) => [each.id, each])))
  const byName = computed(() => new Map(players.value?.map((each) => [nameKey(each.name), each])))
  const search = computed(() => likeNames(players.value ?? []))

  function lookOf({ playerId, level = null, name = '' }: Someone): Look | undefined {
    return playerId ? byId.value.get(playerId)?.look : withLooks([{ name, level }])[0]!.look
  }

  const called = (name: string) => byName.value.get(nameKey(name))
  /** Those who may be meant by a name, likeliest first. */
  const like = (name: string) => search.value(name)

  /** The player with this name, who joins the club if they are new to it. */
  async function enrol(name: string): Promise<Result<Player>> {
    const known = called(name)
    if (known) return ok(known)
    const added = await attempt('addPlayers', { names: [name] })
    return added.ok ? ok(added.value[0]!) : added
  }

  return { players, reload, lookOf, called, like, enrol }
})

/** The names and looks that these sitters will have, with any new player's the one they will get. */
export function seatsFor(sitters: readonly Sitter[], players: readonly Player[]) {
  const club = new Map<string, Omit<Player, 'id'>>(
    players.map((each) => [nameKey(each.name), each]),
  )
  const seats = namesInSeats(sitters).map((name, seat) => {
    const sitter = sitters[seat]!
    if (sitter.kind !== 'player')
      return { name, level: sitter.kind === 'computer' ? sitter.level : null }
    const player = club.get(nameKey(name)) ?? {
      name,
      retired: false,
      look: nextLook([...club.values()]),
    }
    club.set(nameKey(name), player)
    return { name: player.name, level: null, look: player.look }
  })
  return withLooks(seats)
}
