import type { Store } from '../store'

/** Players' ids, and the ids of any rivals or levels, in any order. */
type Party = readonly (number | string | null)[]

export interface Deal {
  readonly seed: string
  /** For a player who has taken a hand over in a merge, the id that it was dealt to. */
  readonly dealtTo: Partial<Record<number, number>>
}

type Row = { players: string; seed: string; dealtTo: string; turn: number }

const DEALS = 'SELECT players, seed, dealt_to AS dealtTo, rowid AS turn FROM deals'
const HAS_PLAYER = `instr(',' || players || ',', ',' || ? || ',')`

const keyOf = (party: Party) => party.toSorted().join()
const dealOf = ({ seed, dealtTo }: Row): Deal => ({ seed, dealtTo: JSON.parse(dealtTo) })

export const findDeal = (store: Store, party: Party): Deal | undefined =>
  store.all<Row>(`${DEALS} WHERE players = ?`, keyOf(party)).map(dealOf)[0]

export function saveDeal(store: Store, party: Party, seed: string): Deal {
  store.run('INSERT INTO deals (players, seed) VALUES (?, ?)', keyOf(party), seed)
  return { seed, dealtTo: {} }
}

export function deleteDeal(store: Store, party: Party): void {
  store.run('DELETE FROM deals WHERE players = ?', keyOf(party))
}

export function deleteDealsOf(store: Store, player: number): void {
  store.run(`DELETE FROM deals WHERE ${HAS_PLAYER}`, `${player}`)
}

/** Where both have a deal with the same others, the earlier one stands. */
export function handOverDeals(store: Store, from: number, to: number): void {
  for (const row of store.all<Row>(`${DEALS} WHERE ${HAS_PLAYER}`, `${from}`)) {
    const others = row.players.split(',').filter((one) => one !== `${from}`)
    if (others.includes(`${to}`)) continue
    const players = keyOf([...others, to])
    const { [from]: first = from, ...rest } = dealOf(row).dealtTo
    store.run('DELETE FROM deals WHERE players = ? AND rowid > ?', players, row.turn)
    store.run('UPDATE OR IGNORE deals SET players = ?, dealt_to = ? WHERE rowid = ?', [
      players,
      JSON.stringify({ ...rest, [to]: first }),
      row.turn,
    ])
  }
}
