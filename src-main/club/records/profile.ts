import type { Profile, RatedMode, RatingPoint } from '#shared/club'
import type { WinLoss } from '#shared/win-loss'
import { MODES } from '#shared/games'
import { FIRST_RATING } from '../../rules/ratings'
import { tourParties } from '../../store/games/tour'
import { heroesPlayed, heroesWon } from '../../store/records/adventures'
import {
  bestsOf,
  computerRecordsOf,
  formOf,
  pairingsOf,
  recordsOf,
  strokesOf,
  titlesOf,
} from '../../store/records/profiles'
import { ratingHistory } from '../../store/records/ratings'
import type { Store } from '../../store/store'
import { trophiesOf } from '../play/trophies'
import { progressOf } from '../tour/progress'
import { isCrediting } from './crediting'
import { playerById, whyNoDeleting } from './players'

const CHART_POINTS = 200
const FORM_MATCHES = 10

function ratingChart(store: Store, id: number, mode: RatedMode): RatingPoint[] {
  const history = ratingHistory(store, id, mode, CHART_POINTS)
  const whole = history.length > 0 && history.length < CHART_POINTS
  return whole ? [{ at: history[0]!.at, rating: FIRST_RATING }, ...history] : history
}

/** With one imaginary win and loss, so that one lucky match makes no best partner or nemesis. */
const shareWon = ({ won, played }: WinLoss) => (won + 1) / (played + 2)

export function profileOf(store: Store, id: number): Profile {
  const opponents = pairingsOf(store, id, 'opponent')
  const partners = pairingsOf(store, id, 'partner').sort((a, b) => shareWon(b) - shareWon(a))
  const leading = opponents.filter(({ won, lost }) => lost > Math.max(won, 1))
  const player = playerById(store, id)
  return {
    ...player,
    canDelete: whyNoDeleting(store, player) === null,
    records: recordsOf(store, id).toSorted((a, b) => MODES.indexOf(a.mode) - MODES.indexOf(b.mode)),
    ratings: {
      singles: ratingChart(store, id, 'singles'),
      doubles: ratingChart(store, id, 'doubles'),
    },
    opponents,
    partners,
    strokes: strokesOf(store, id),
    bests: bestsOf(store, id),
    titles: titlesOf(store, id),
    trophies: trophiesOf(store, id),
    crediting: isCrediting(store),
    form: formOf(store, id, FORM_MATCHES),
    bestPartner: partners.find(({ won }) => won > 0) ?? null,
    nemesis: leading.sort((a, b) => shareWon(a) - shareWon(b))[0] ?? null,
    computers: computerRecordsOf(store, id),
    tours: tourParties(store)
      .filter(({ who }) => who.some(({ playerId }) => playerId === id))
      .map(({ who }) => progressOf(store, who)),
    ranks: heroesPlayed(store, id).length > 0 ? heroesWon(store, id) : null,
  }
}
