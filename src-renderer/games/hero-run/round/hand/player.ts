import { nextTick } from 'vue'
import type { RunView } from '#shared/hero-run/types'
import { call } from '../../../../services/bridge'
import { useNotices } from '../../../../ui/notices'
import { playSound } from '../../../../services/sound'
import { useGame } from '../../../../play/store'
import type { Player } from './hand'

/** The person at the screen, whose moves go over the bridge. */
export function usePlayer(board: () => RunView): Player {
  const game = useGame()
  return {
    board,
    hasTurn: () => game.personsTurn,
    busy: () => game.busy,
    async play(move) {
      if (!game.personsTurn) return false
      const allowed = await game.move(async (at) => {
        const result = await call('playRun', { ...at, move })
        if (result.ok) useNotices().dismiss()
        else playSound('refuse')
        return result
      })
      await nextTick()
      return allowed
    },
  }
}
