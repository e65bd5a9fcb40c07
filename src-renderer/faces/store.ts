import { defineStore } from 'pinia'
import { computed, reactive, shallowRef, watch } from 'vue'
import type { Player } from '#shared/club'
import { computerLook, type Look, type MemberFace } from '#shared/looks'
import type { Level } from '#shared/tennis/coach'
import { call } from '../app/bridge'
import { useBackups } from '../backups/store'

/** A seat or a player, which bring their look, or an event's member or a table's row, which do not. */
export interface Someone {
  readonly look?: Look
  readonly playerId?: number | null
  readonly level?: Level | null
  readonly name?: string
}

/** The club's players, read once for all the faces on a page. */
export const useFaces = defineStore('faces', () => {
  const backups = useBackups()
  const players = shallowRef<readonly Player[]>([])
  const looks = computed(() => new Map(players.value.map(({ id, look }) => [id, look])))
  /** Players join in many ways, so meeting one who is not known is the cue to read them again. */
  const strangers = reactive(new Set<number>())

  async function load(): Promise<void> {
    const result = await call('players')
    if (result.ok) players.value = result.value
  }

  watch([() => strangers.size, () => backups.edition], load)

  function lookOf({ look, playerId, level, name = '' }: Someone): Look | undefined {
    if (look) return look
    if (level) return computerLook(level, name)
    if (!playerId) return undefined
    if (!looks.value.has(playerId)) strangers.add(playerId)
    return looks.value.get(playerId)
  }

  async function change(player: number, look: Look<MemberFace>): Promise<void> {
    await call('setLook', { player, ...look })
    await load()
  }

  return { players, load, lookOf, change }
})
