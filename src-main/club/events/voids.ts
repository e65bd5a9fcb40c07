import type { ResultLine } from '#shared/events/event'
import { Refused } from '#shared/result'
import * as ladders from '../../rules/events/ladder'
import { dependants, opponents, rebuild, whyNotRestore } from '../../rules/events/tournament'
import { marked } from '../../rules/events/voided'
import { gamesUnderWay, sidesOf, type EventGame } from '../../store/event-games'
import { markEntryVoided } from '../../store/event-log'
import { deleteGame } from '../../store/games'
import type { Store, Transaction } from '../../store/store'
import { refold } from './digest'
import { tellClub } from './entries'
import { entrantIn, type ClubEvent, type LadderEvent, type TournamentEvent } from './event'
import { resultLines } from './result-lines'

/** So that the question stays readable when a whole bracket would fall. */
const MOST_NAMED = 5

/** What a void or a restore would take with it. */
interface Fallout {
  readonly results: readonly number[]
  readonly games: readonly EventGame[]
}

/**
 * Voids or restores a result in its event, with all that depends on it. Returns the finished games
 * behind those results, for the caller to mark alike.
 */
export function amendEvent(
  store: Transaction,
  event: ClubEvent,
  id: number,
  { voided, confirmed, at }: { voided: boolean; confirmed?: boolean; at: number },
): number[] {
  const lines = resultLines(event)
  const line = lines.find((each) => each.id === id)
  if (!line) throw new Refused('not-found', `${event.info.name} has no such result`)
  if (line.voided === voided)
    throw new Refused('stale', `That result is ${voided ? 'already' : 'not'} void`)

  // On a ladder the later challenges stand, and only the rungs change under them.
  const { results, games } =
    'ladder' in event ? { results: [], games: [] } : falloutOf(store, event, id, voided)
  const falling = lines.filter((each) => results.includes(each.id))
  if (!confirmed && falling.length + games.length > 0) {
    throw new Refused('needs-confirmation', warning(store, event, falling, games))
  }

  if (!confirmed && 'ladder' in event) askIfChampionChanges(event, id, voided)

  for (const game of games) deleteGame(store, game.id)
  for (const { id, text, gameId } of [line, ...falling]) {
    markEntryVoided(store, id, voided)
    if (gameId !== null) continue
    const [type, verb] = voided ? ['void', 'voided'] : ['restore', 'restored']
    tellClub(store, event, { at, type, text: `${verb} "${text}"` })
  }
  refold(store, event.info.id)
  return [line, ...falling].flatMap(({ gameId }) => gameId ?? [])
}

function askIfChampionChanges(event: LadderEvent, id: number, voided: boolean): void {
  const { ladder, log, info } = event
  const after = ladders.champion(ladders.rebuild(ladder.settings, marked(log, id, voided)))
  if (after === null || after === ladders.champion(ladder)) return
  const { name } = entrantIn(event, after)
  throw new Refused('needs-confirmation', `That would make ${name} champion of ${info.name}`)
}

function falloutOf(store: Store, event: TournamentEvent, id: number, voided: boolean): Fallout {
  const { tournament, log, info } = event
  const refusal = voided ? undefined : whyNotRestore(tournament, log, id)
  if (refusal) throw new Refused(refusal.code, refusal.message)
  const after = rebuild(tournament, marked(log, id, voided))
  const games = gamesUnderWay(store, info.id).filter((game) => {
    const pair = opponents(after, game.fixture)
    return !sidesOf(store, game.id).every((entrant) => pair?.includes(entrant))
  })
  return { results: voided ? dependants(tournament, log, id) : [], games }
}

function warning(
  store: Store,
  event: ClubEvent,
  results: readonly ResultLine[],
  games: readonly EventGame[],
): string {
  const between = games.map(({ id }) =>
    sidesOf(store, id)
      .map((entrant) => entrantIn(event, entrant).name)
      .join(' v '),
  )
  const effects = [
    results.length > 0 && `void ${listed(results.map(({ text }) => `"${text}"`))}`,
    games.length > 0 &&
      `drop the ${games.length === 1 ? 'game' : 'games'} under way, ${listed(between)}`,
  ]
  return `In ${event.info.name}, that would also ${effects.filter(Boolean).join(', and ')}`
}

function listed(items: readonly string[]): string {
  const more = items.length - MOST_NAMED
  const named = more > 1 ? [...items.slice(0, MOST_NAMED), `${more} more`] : items
  return new Intl.ListFormat('en-GB').format(named)
}
