import { create, nextMatch, opponents, record, tournamentView, withdraw } from '..'

export const COUNTS = Array.from({ length: 63 }, (_, index) => index + 2)

/** A tournament that keeps its log. Ids run from 0 in seed order, as 0 is the easiest to lose. */
export async function event(kind, count) {
  const start = (await create(kind, [...Array(count).keys()])).value
  const self = {
    start,
    state: start,
    log: [],
    take(step) {
      if (!step.ok) throw new Error(step.message)
      self.state = step.value.state
      self.log.push({ ...step.value.entry, id: self.log.length + 1 })
      return step.value
    },
    beat(winner, loser, counts = {}) {
      const match = self.state.outcomes.findIndex((_, id) =>
        opponents(self.state, id)?.every((one) => one === winner || one === loser),
      )
      return self.take(record(self.state, match, { winner, how: 'played', ...counts }))
    },
    withdraw: (entrant) => self.take(withdraw(self.state, entrant)),
    playOut() {
      for (let match; (match = nextMatch(self.state)) !== null;) {
        const winner = Math.min(...opponents(self.state, match))
        self.take(record(self.state, match, { winner, how: 'played' }))
      }
    },
    view: (playing = []) => tournamentView(self.state, playing),
    rounds: () => self.view().sections.flatMap(({ rounds }) => rounds),
    matches: () => self.rounds().flatMap(({ matches }) => matches),
    places: () => self.view().standings.map(({ entrant, place }) => [entrant, place]),
  }
  return self
}
