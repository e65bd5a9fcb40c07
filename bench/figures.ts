export interface Row {
  readonly what: string
  readonly measured: string
  readonly baseline?: string
  /** A row with no target is there to explain the others. */
  readonly target?: readonly [text: string, met: boolean]
}

export type Section = () => AsyncGenerator<Row>

/** The least sample that this share of them do not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  if (samples.length === 0) throw new Error('Nothing was measured')
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1]!
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5)
export const most = (samples: readonly number[]) => percentile(samples, 1)

export const count = (value: number) => Math.round(value).toLocaleString('en')
export const ms = (value: number) => `${value < 20 ? value.toFixed(1) : count(value)} ms`
export const seconds = (millis: number) => `${(millis / 1000).toFixed(2)} s`
export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(bytes < 2e7 ? 1 : 0)} MB`
export const percent = (share: number) => `${(100 * share).toFixed(1)}%`

/** A row whose target, if it has one, is a multiple of its baseline. */
export function compared(
  what: string,
  [measured, baseline]: readonly [number, number],
  limit: number | null,
  unit: (value: number) => string,
  baselineIs: string,
): Row {
  const ratio = measured / baseline
  return {
    what,
    measured: `${unit(measured)} (${ratio.toFixed(2)}×)`,
    baseline: `${unit(baseline)}, ${baselineIs}`,
    target: limit ? [`at most ${limit}×`, ratio <= limit] : undefined,
  }
}

/** A row whose target is a fixed limit. */
export function under(
  what: string,
  measured: number,
  limit: number,
  unit: (value: number) => string,
  note = '',
): Row {
  const bound = unit(limit).replace(/\.0+ /, ' ')
  return {
    what,
    measured: unit(measured) + (note && ` (${note})`),
    target: [`under ${bound}`, measured < limit],
  }
}

export function timed(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}
