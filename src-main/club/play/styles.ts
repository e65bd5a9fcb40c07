import type { Input } from '#shared/contract'
import { Refused, must } from '#shared/result'
import { STYLE_CARDS, styleFor } from '../../rules/tennis/styles'
import type { NewSeat } from '../../store/games/games'
import { chosenStyles, findPlayer, saveStyle } from '../../store/players'
import type { Store } from '../../store/store'

export function setStyle(store: Store, { player, style }: Input<'setStyle'>): void {
  if (!findPlayer(store, player)) throw new Refused('not-found', 'There is no such player')
  must(styleFor(style, {}))
  saveStyle(store, player, style)
}

/** Each seat's own style. Someone who has never chosen is dealt one, the same in every match. */
export function withStyles(store: Store, seats: readonly NewSeat[]): { style: string }[] {
  const chosen = chosenStyles(store)
  return seats.map(({ playerId, name }) => {
    const dealt = STYLE_CARDS[(playerId ?? name.length) % STYLE_CARDS.length]!.id
    return { style: chosen[playerId ?? 0] ?? dealt }
  })
}
