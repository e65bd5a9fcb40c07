import { Refused } from '#shared/result'

/** Reaches a job whose thread is too busy for messages, and lets it stop where that is safe. */
export type StopSignal = Int32Array

export const newStopSignal = (): StopSignal => new Int32Array(new SharedArrayBuffer(4))

export const raise = (signal: StopSignal) => void Atomics.store(signal, 0, 1)

export function stopIfRaised(signal: StopSignal): void {
  if (Atomics.load(signal, 0)) throw new Refused('cancelled', 'That was cancelled')
}
