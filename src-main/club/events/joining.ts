import type { Entrant } from '#shared/events/event'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import type { Sitter } from '#shared/games'
import { Refused } from '#shared/result'
import type { InTransaction } from '../context'
import { insertEntrant } from '../../store/event-entrants'
import { LADDER_FULL } from './create'
import { admit } from './entering'
import { enterOnLadder, tellClub } from './entries'
import { entrantIn, type LadderEvent } from './event'

/** Puts a newcomer or a returner on the bottom rung. */
export function joinLadder(
  club: InTransaction,
  event: LadderEvent,
  sitters: readonly Sitter[],
): void {
  const { store } = club
  const { info, entrants, ladder } = event
  const at = club.now()
  const members = admit(store, info, [sitters])[0]!
  const among = (entrant: Entrant) =>
    entrant.members.filter(({ playerId }) => members.some((one) => one.playerId === playerId))

  const [present] = ladder.rungs.flatMap((entrant) => among(entrantIn(event, entrant)))
  if (present) throw new Refused('already-entered', `${present.name} is already on the ladder`)
  if (ladder.rungs.length >= MOST_ENTRANTS) throw new Refused('bad-entrants', LADDER_FULL)

  // A returner keeps their record, and their line on the chart.
  const returner = entrants.find((entrant) => among(entrant).length === members.length)
  const entrant = returner?.id ?? insertEntrant(store, info.id, members)
  const joined = enterOnLadder(store, event, { type: 'join', entrant, at })
  const text = `${entrantIn(joined, entrant).name} joined the ladder`
  tellClub(store, joined, { at, type: 'join', text })
}
