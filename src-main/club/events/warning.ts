import type { EntrantId } from '#shared/events/types'
import { list, plural } from '#shared/words'
import type { Differences } from '../../rules/events/differences'
import { gameOf, type Line } from '../../rules/events/folded'
import type { EventGame } from '../../store/events/event-games'
import { entrantIn, type ClubEvent } from './event'
import { mustBeOpen } from './fixtures'
import { namesIn, reportText, versus } from './words'

/** So that the question stays readable when a whole bracket would fall. */
const MOST_NAMED = 5

/**
 * What a change to one line would do besides, or nothing if there is no need to ask. A restore may
 * make walkovers and a first champion unasked, just as entering the line did.
 */
export function warningOf(
  event: ClubEvent,
  changes: Differences & { readonly dropped: readonly EventGame[] },
  line: Line,
  restoring: boolean,
): string {
  const { voided, games, dropped, champions, doubt } = changes
  const isOther = ({ entry }: Line) => entry.id !== line.entry.id
  const fallen = voided.filter(isOther).map((one) => `"${reportText(event, one)}"`)
  const walkovers = (restoring ? [] : changes.walkovers).map((walkover) =>
    namesIn(event, walkover).join(' a walkover against '),
  )
  const underWay = dropped.map(({ fixture }) => versus(event, mustBeOpen(event, fixture).sides))
  const overruled = voided.every(isOther) && games.voided.includes(gameOf(event, line) ?? -1)

  const effects = [
    overruled && 'take the game that was played out of the records and ratings',
    fallen.length > 0 && `void ${listed(fallen)}`,
    walkovers.length > 0 && `give ${listed(walkovers)}`,
    underWay.length > 0 &&
      `drop the ${plural(underWay.length, 'game')} under way, ${listed(underWay)}`,
  ].filter(Boolean)
  const sentences = [
    effects.length > 0 && `In ${event.info.name}, that would also ${effects.join(', and ')}`,
    doubt,
    champions && !(restoring && champions.were.length === 0) && aboutTitle(event, champions),
  ]
  return sentences.filter(Boolean).join('. ')
}

function aboutTitle(event: ClubEvent, { were, are }: NonNullable<Differences['champions']>) {
  const named = (ids: EntrantId[]) => listed(ids.map((id) => entrantIn(event, id).name))
  const title = ({ length }: EntrantId[]) =>
    `${length > 1 ? 'joint champions' : 'champion'} of ${event.info.name}`
  if (are.length === 0) return `${named(were)} would no longer be ${title(were)}`
  return `That would make ${named(are)} ${title(are)}`
}

function listed(items: readonly string[]): string {
  const more = items.length - MOST_NAMED
  const named = more > 1 ? [...items.slice(0, MOST_NAMED), `${more} more`] : items
  return list(named)
}
