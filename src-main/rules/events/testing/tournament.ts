import { restoring, voiding } from '../amendments'
import { differences } from '../differences'
import { append, entriesFor, foldLog, linesOf } from '../folded'
import { EVENT_FORMATS } from '../formats'
import { nextMatch, opponents } from '../tournament/tournament'

export const COUNTS = Array.from({ length: 63 }, (_, index) => index + 2)

export const logged = (entry, id) => ({ at: 0, ...entry, id, voided: false, gameId: null })

/** A tournament that keeps its log. Ids run from 0 in seed order, as 0 is the easiest to lose. */
export async function event(kind, count) {
  const format = EVENT_FORMATS[kind]
  const entered = [...Array(count).keys()]
  const setup = (await format.setUp({ entrants: entered })).value
  const line = (id) => linesOf(self.folded).find(({ entry }) => entry.id === id)
  const self = {
    folded: foldLog({ format, setup, entered }, []),
    get state() {
      return self.folded.state
    },
    get log() {
      return self.folded.log
    },
    recording: (fixture, result) => entriesFor(self.folded, 'result', { fixture, result, at: 0 }),
    withdrawing: (entrant) => entriesFor(self.folded, 'withdraw', { entrant, at: 0 }),
    take(step) {
      if (!step.ok) throw new Error(step.message)
      for (const entry of step.value) append(self.folded, logged(entry, self.log.length + 1))
    },
    beat(winner, loser, counts = {}) {
      const match = self.state.decisions.findIndex((_, id) =>
        opponents(self.state, id)?.every((one) => one === winner || one === loser),
      )
      self.take(self.recording(match, { winner, how: 'played', ...counts }))
    },
    withdraw: (entrant) => self.take(self.withdrawing(entrant)),
    playOut() {
      for (let match; (match = nextMatch(self.state)) !== null;) {
        const winner = Math.min(...opponents(self.state, match))
        self.take(self.recording(match, { winner, how: 'played' }))
      }
    },
    strike: (id) => void (self.folded = voiding(self.folded, line(id))),
    restoring: (id) => restoring(self.folded, line(id)),
    /** The ids of the results that would fall with this one. */
    dependants: (id) =>
      differences(self.folded, voiding(self.folded, line(id)))
        .voided.map(({ entry }) => entry.id)
        .filter((other) => other !== id),
    view: (playing = []) => format.view(self.state, { at: 0, playing }).tournament,
    rounds: () => self.view().sections.flatMap(({ rounds }) => rounds),
    matches: () => self.rounds().flatMap(({ matches }) => matches),
    places: () => self.view().standings.map(({ entrant, place }) => [entrant, place]),
  }
  return self
}
