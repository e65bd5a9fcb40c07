/** The rate that the weighting below is for. */
export const SAMPLE_RATE = 48_000

/** What a meter makes of a recording. Levels are in decibels below full scale. */
export interface Reading {
  readonly seconds: number
  readonly peak: number
  /** Of its loudest 400 ms, in LUFS (ITU-R BS.1770). */
  readonly loudness: number
  /** The peak of its first tenth of a millisecond, and of its last two milliseconds. */
  readonly start: number
  readonly end: number
}

/** The standard's two filters, which weigh pitches as the ear does: b0, b1, b2, a1 and a2. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
] as const

const SILENCE = 1e-5
const samplesIn = (ms: number) => Math.round((ms * SAMPLE_RATE) / 1000)

function weighted(samples: Float32Array): Float32Array {
  return K_WEIGHTING.reduce((input, [b0, b1, b2, a1, a2]) => {
    let [first, second] = [0, 0]
    return input.map((x) => {
      const y = b0 * x + first
      first = b1 * x - a1 * y + second
      second = b2 * x - a2 * y
      return y
    })
  }, samples)
}

function loudnessOf(channels: readonly Float32Array[]): number {
  const span = samplesIn(400)
  const heard = channels.map(weighted)
  let [energy, most] = [0, 0]
  for (let nth = 0; nth < heard[0]!.length; nth++) {
    for (const samples of heard)
      energy += samples[nth]! ** 2 - (nth < span ? 0 : samples[nth - span]! ** 2)
    most = Math.max(most, energy)
  }
  return -0.691 + 10 * Math.log10(most / span)
}

function peakOf(channels: readonly Float32Array[]): number {
  let most = 0
  for (const samples of channels) for (const x of samples) most = Math.max(most, Math.abs(x))
  return 20 * Math.log10(most)
}

export function meter(channels: readonly Float32Array[]): Reading {
  const sounds = (sample: number) => Math.abs(sample) > SILENCE
  const from = Math.min(...channels.map((all) => all.findIndex(sounds)).filter((nth) => nth >= 0))
  const to = Math.max(...channels.map((all) => all.findLastIndex(sounds))) + 1
  const between = (start: number, end: number) => channels.map((all) => all.subarray(start, end))
  return {
    seconds: (to - from) / SAMPLE_RATE,
    peak: peakOf(between(from, to)),
    loudness: loudnessOf(between(from, to)),
    start: peakOf(between(from, from + samplesIn(0.1))),
    end: peakOf(between(to - samplesIn(2), to)),
  }
}
