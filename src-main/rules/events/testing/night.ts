import { must } from '#shared/result'
import { append, entriesFor, foldLog, linesOf } from '../folded'
import { voiding } from '../amendments'
import { gamesNight as format } from '../games-night/format'

/** A games night of people numbered from 1, with no club around it. */
export function openNight(people, { doubles = true, minutes = null, marginIn = 'points' } = {}) {
  const entered = Array.from({ length: people }, (_, index) => index + 1)
  let folded = foldLog(
    { format, setup: { doubles, minutes, matchMinutes: 3, marginIn }, entered },
    [],
  )

  function log(entries) {
    for (const entry of entries) {
      append(folded, { ...entry, id: folded.log.length + 1, voided: false, gameId: null })
    }
  }

  const night = {
    at: 0,
    get state() {
      return folded.state
    },
    view: () => format.view(folded.state, { at: night.at, playing: [] }).night,
    champions: () => format.champions(folded.state),
    lines: () => linesOf(folded),
    attempt(name, action = {}) {
      const entries = entriesFor(folded, name, { ...action, at: night.at })
      if (entries.ok) log(entries.value)
      log(format.due(folded.state, night.at))
      return entries
    },
    act: (name, action?) => must(night.attempt(name, action)),
    /** Settles the match on court, and returns its sides. */
    play(side = 0, points = [7, 4]) {
      const [{ id: fixture, sides }] = format.fixtures(folded.state)
      night.act('result', { fixture, result: { winner: sides[side][0], how: 'typed', points } })
      return sides
    },
    /** Has these sides play next, whoever was drawn. The first wins. */
    beat(winners, losers, points?) {
      ;[...winners, ...losers].forEach((on, place) => {
        const [{ id: fixture, sides }] = format.fixtures(folded.state)
        const off = sides.flat()[place]
        if (off !== on) night.act('swap', { fixture, off, on })
      })
      night.play(0, points)
    },
    void(line) {
      folded = voiding(folded, line)
      log(format.due(folded.state, night.at))
    },
  }
  log(format.opening(entered, 0))
  log(format.due(folded.state, 0))
  return night
}
