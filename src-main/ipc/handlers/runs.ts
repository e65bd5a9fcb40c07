import type { runCalls } from '#shared/contract/runs'
import { rankOpenTo, runOptions } from '../../club/play/ranks'
import { runChase } from '../../club/records/chase'
import { playerById } from '../../club/records/players'
import { adventuresOf } from '../../store/records/adventures'
import type { Handlers } from '../handler'

export const runHandlers: Handlers<typeof runCalls> = {
  runOptions,
  runChase,
  collection({ store }, { player }) {
    const { id } = playerById(store, player)
    return { openRank: rankOpenTo(store, id), ...adventuresOf(store, id) }
  },
}
