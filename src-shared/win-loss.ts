export interface WinLoss {
  readonly played: number
  readonly won: number
  readonly lost: number
}
