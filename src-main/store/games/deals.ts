import type { Store } from '../store'

export const findDeal = (store: Store, players: string) =>
  store.value<string>('SELECT seed FROM deals WHERE players = ?', players)

export function saveDeal(store: Store, players: string, seed: string): string {
  store.run('INSERT INTO deals (players, seed) VALUES (?, ?)', players, seed)
  return seed
}

export function deleteDeal(store: Store, players: string): void {
  store.run('DELETE FROM deals WHERE players = ?', players)
}

export function deleteDealsOf(store: Store, player: number): void {
  store.run(`DELETE FROM deals WHERE instr(',' || players || ',', ?)`, `,${player},`)
}
