// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, test, vi } from 'vitest'
import { createApp } from 'vue'
import { routeLocationKey } from 'vue-router'
import { ok } from '#shared/result'
import { useGame } from '../../play/store'
import { changes } from '../../services/changes'
import { useClaims } from './claims'

test.each([
  ['match', '/game/1'],
  ['night', '/events/1'],
])(
  "a %s's pads follow a rename, and a merge frees the one whose name has gone",
  async (during, path) => {
    const pinia = createPinia()
    createApp({}).use(pinia).provide(routeLocationKey, { path })
    const [game, claims] = [useGame(pinia), useClaims(pinia)]
    const seat = (name, playerId) => ({ name, playerId, level: null })
    const pads = [0, 1, 2].map((index) => ({ index, id: 'Pad' }))
    game.shown = { seats: [seat('Ann', 1), seat('Bo', 2), seat('Guest', null)] }
    game.shown.seats.forEach((who, index) => claims.claim(pads[index], who, during))
    expect(pads.map(claims.holderOf)).toEqual(['Ann', 'Bo', 'Guest'])

    window.diceClub = { players: async () => ok([{ id: 1, name: 'Zoe' }]) }
    game.shown = { seats: game.shown.seats.with(0, seat('Zoe', 1)) }
    changes.value++
    await vi.waitFor(() => expect(pads.map(claims.holderOf)).toEqual(['Zoe', undefined, 'Guest']))
  },
)
