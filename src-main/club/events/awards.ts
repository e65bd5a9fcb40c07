import type { Award } from '#shared/events/games-night'
import { gameOf, linesOf, mergedInto } from '../../rules/events/folded'
import { earnedIn, spread } from '../../rules/events/games-night/awards'
import { callsIn } from '../../rules/events/games-night/backing'
import type { Watched } from '../../rules/events/games-night/claims'
import { resultsOf } from '../../rules/events/games-night/night'
import { isPlayOf } from '../../rules/played'
import { factsOf } from '../../rules/tennis/facts'
import type { Store } from '../../store/store'
import { gameById, loadPlayed } from '../play/loaded-games'
import { nightIn } from './courtside'
import type { ClubEvent } from './event'
import { entrantsWith } from './players'

function watch(store: Store, event: ClubEvent, id: number): Watched[] {
  const game = gameById(store, id)
  const played = loadPlayed(store, game)
  if (!isPlayOf('tennis', played)) return []
  const { setup, state, cues } = played
  const seats = game.seats.map(({ playerId }) =>
    mergedInto(event, entrantsWith(event, playerId!)[0]!),
  )
  const strokes = cues.filter((cue) => cue.type === 'stroke')
  return [{ setup, seats, strokes, facts: factsOf(state, cues) }]
}

/** Worked out afresh from the results that stand, so that they follow voids and corrections. */
export function awardsOf(store: Store, event: ClubEvent): Award[] {
  const night = nightIn(event)
  if (!night) return []
  const lines = linesOf(event).flatMap((line) => (line.stands && 'result' in line ? line : []))
  const results = [...resultsOf(night), ...(night.final ? [night.final] : [])]
  const games = lines.flatMap((line) => gameOf(event, line) ?? [])
  const watched = games.flatMap((id) => watch(store, event, id))
  return spread(earnedIn({ results, watched, calls: callsIn(night) }))
}
