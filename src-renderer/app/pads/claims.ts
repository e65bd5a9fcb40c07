import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import type { SeatInfo } from '#shared/games'
import { useGame } from '../../play/store'
import { attempt } from '../../services/bridge'
import { onChange } from '../../services/changes'
import type { Pad } from '../../ui/input/pads/in-use'
import { keyOf } from '../../ui/input/pads/poll'

export type Holder = Pick<SeatInfo, 'name' | 'playerId'>

interface Claim extends Holder {
  readonly pad: string
  /** The night or the players that it was made for. Anywhere else the pad is anyone's. */
  readonly occasion: string
  readonly at: number
}

/** By another day the pads have changed hands. */
const LASTS_MS = 12 * 60 * 60_000

/** Whose pad is whose. It is about this computer's pads, so it is not kept with the club. */
export const useClaims = defineStore('pad-claims', () => {
  const game = useGame()
  const route = useRoute()
  const claims = useLocalStorage<Claim[]>('pad-claims', [])

  /** The event whose screen or match is showing. */
  const event = computed(() => {
    const [, page] = /^\/events\/(\d+)/.exec(route.path) ?? []
    return page ? Number(page) : game.shown?.event?.id
  })
  const players = computed(() =>
    game.replaying ? [] : (game.shown?.seats.filter(({ level }) => !level) ?? []),
  )
  // A match goes by who is in it, so that a claim lasts through a rematch or a swap of partners.
  const occasions = computed(() => ({
    night: `night ${event.value}`,
    match: JSON.stringify(players.value.map(({ playerId, name }) => playerId ?? name).sort()),
  }))

  const isFresh = ({ at }: Claim) => Math.abs(Date.now() - at) < LASTS_MS
  const holds = (claim: Claim) =>
    isFresh(claim) && Object.values(occasions.value).includes(claim.occasion)

  const holderOf = (pad: Pad) =>
    claims.value.find((claim) => claim.pad === keyOf(pad) && holds(claim))?.name

  /** With no holder, it makes the pad anyone's again. Nobody has two. */
  function claim(pad: Pad, holder: Holder | undefined, during: 'night' | 'match'): void {
    const replaced = (old: Claim) =>
      holds(old) && (old.pad === keyOf(pad) || old.name === holder?.name)
    claims.value = claims.value.filter((old) => isFresh(old) && !replaced(old))
    if (!holder) return
    const { name, playerId } = holder
    const occasion = occasions.value[during]
    claims.value.push({ pad: keyOf(pad), name, playerId, occasion, at: Date.now() })
  }

  // A pad follows its player to a new name, and is anyone's again if they are merged away.
  onChange(async () => {
    const club = claims.value.some(isFresh) && (await attempt('players'))
    if (!club || !club.ok) return
    claims.value = claims.value.flatMap((claim) => {
      if (claim.playerId === null) return claim
      const player = club.value.find(({ id }) => id === claim.playerId)
      return player ? { ...claim, name: player.name } : []
    })
  })

  return { event, players, holderOf, claim }
})
