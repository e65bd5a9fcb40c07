import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useGame } from '../../play/store'
import type { Pad } from '../../ui/input/pads/in-use'
import { keyOf } from '../../ui/input/pads/poll'

interface Claim {
  readonly pad: string
  readonly person: string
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
    match: JSON.stringify(players.value.map(({ name }) => name).sort()),
  }))

  const isFresh = ({ at }: Claim) => Math.abs(Date.now() - at) < LASTS_MS
  const holds = (claim: Claim) =>
    isFresh(claim) && Object.values(occasions.value).includes(claim.occasion)

  const holderOf = (pad: Pad) =>
    claims.value.find((claim) => claim.pad === keyOf(pad) && holds(claim))?.person

  /** With no person, it makes the pad anyone's again. Nobody has two. */
  function claim(pad: Pad, person: string | undefined, during: 'night' | 'match'): void {
    const replaced = (old: Claim) => holds(old) && (old.pad === keyOf(pad) || old.person === person)
    const kept = claims.value.filter((old) => isFresh(old) && !replaced(old))
    const occasion = occasions.value[during]
    claims.value = person ? [...kept, { pad: keyOf(pad), person, occasion, at: Date.now() }] : kept
  }

  return { event, players, holderOf, claim }
})
