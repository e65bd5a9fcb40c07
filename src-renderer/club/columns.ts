import type { WinLoss } from '#shared/win-loss'
import type { Column } from '../ui/table'

export const RANK: Column<{ rank: number }> = {
  key: 'rank',
  name: 'Rank',
  value: ({ rank }) => rank,
}

export const PLAYER: Column<{ name: string }> = {
  key: 'name',
  name: 'Player',
  value: ({ name }) => name,
  wide: true,
}

export const WIN_LOSS: Column<WinLoss>[] = [
  { key: 'played', name: 'Played', value: ({ played }) => played, numeric: true },
  { key: 'won', name: 'Won', value: ({ won }) => won, numeric: true },
  { key: 'lost', name: 'Lost', value: ({ lost }) => lost, numeric: true },
]

export const SCORE: Column<{ score: number }> = {
  key: 'score',
  name: 'Score',
  value: ({ score }) => score,
  numeric: true,
}

export const ROUNDS: Column<{ rounds: number }> = {
  key: 'rounds',
  name: 'Rounds',
  value: ({ rounds }) => rounds,
  numeric: true,
}
