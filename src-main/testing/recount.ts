/**
 * Events of four worked out afresh from a list of facts, with none of the app's code. A fact is
 * `{ withdrew }` or `{ pair, winner, conceded }`, where `conceded` is null for an early retirement.
 */

const keyOf = (pair) => pair.toSorted().join()

/** Settles matches one at a time: by a result if there is one, and otherwise by who has withdrawn. */
function referee(names, facts) {
  const unused = facts.filter(({ pair }) => pair)
  const goneAt = (name) => facts.findIndex(({ withdrew }) => withdrew === name)
  const count = { wins: Object.fromEntries(names.map((name) => [name, 0])), unused }
  const [open, walkovers, decided] = [[], [], []]

  /** Gives the winner and the loser: undefined while that is not known, and null for nobody. */
  function settle(one, other) {
    if (one === undefined || other === undefined) return []
    if (one === null || other === null) return [one ?? other, null]
    const pair = [one, other]
    const index = unused.findIndex((fact) => keyOf(fact.pair) === keyOf(pair))
    const [fact] = index === -1 ? [] : unused.splice(index, 1)
    const gone = pair.filter((name) => goneAt(name) !== -1).sort((a, b) => goneAt(a) - goneAt(b))
    if (!fact && gone.length === 0) return open.push(keyOf(pair)) && []
    const loser = fact ? pair.find((name) => name !== fact.winner) : gone[0]
    const winner = pair.find((name) => name !== loser)
    if (!fact) walkovers.push([winner, loser].join())
    decided.push({ winner, loser, conceded: fact?.conceded ?? null })
    count.wins[winner]++
    return [winner, loser]
  }

  return { settle, decided, goneAt, count: { ...count, open, walkovers } }
}

function roundRobin(names, facts) {
  const { settle, decided, goneAt, count } = referee(names, facts)
  names.forEach((one, index) => names.slice(index + 1).forEach((other) => settle(one, other)))
  if (count.open.length > 0) return { ...count, champions: [] }

  const best = (group, mark) => group.filter((one) => mark(one) === Math.max(...group.map(mark)))
  const stayed = best(names, (name) => Number(goneAt(name) === -1))
  const tied = best(stayed, (name) => count.wins[name])
  const among = decided.filter(({ winner, loser }) => tied.includes(winner) && tied.includes(loser))
  const sum = (worth) => (name) =>
    among.reduce((total, { winner, loser, conceded }) => {
      return total + worth(conceded) * (Number(winner === name) - Number(loser === name))
    }, 0)
  const marks = [
    () => 1,
    (games) => Number(games !== null),
    (games) => (games === null ? 0 : 4 - games),
  ]
  return { ...count, champions: marks.map(sum).reduce(best, tied) }
}

function knockout(names, facts) {
  const { settle, count } = referee(names, facts)
  const [first, second, third, fourth] = names
  const [champion] = settle(settle(first, fourth)[0], settle(second, third)[0])
  return { ...count, champions: champion ? [champion] : [] }
}

function ladder(names, facts) {
  const order = [...names]
  const wins = Object.fromEntries(names.map((name) => [name, 0]))
  for (const { pair, winner } of facts) {
    const [from, to] = pair.map((name) => order.indexOf(name))
    if (winner === pair[0] && from > to) order.splice(to, 0, ...order.splice(from, 1))
    wins[winner]++
  }
  return { order, wins, open: [], walkovers: [], champions: [], unused: [] }
}

export const RECOUNTS = { 'round-robin': roundRobin, 'single-elimination': knockout, ladder }

/** From a list of `[winner, loser]`. */
export function eloOf(games) {
  const ratings = {}
  for (const [winner, loser] of games) {
    const [won, lost] = [ratings[winner] ?? 1500, ratings[loser] ?? 1500]
    const gain = 32 / (1 + 10 ** ((won - lost) / 400))
    Object.assign(ratings, { [winner]: won + gain, [loser]: lost - gain })
  }
  return Object.fromEntries(
    Object.entries(ratings).map(([name, rating]) => [name, Math.round(rating)]),
  )
}
