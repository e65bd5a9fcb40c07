/** Told how much of some slow work is done, from 0 to 1. */
export type OnProgress = (done: number) => void
