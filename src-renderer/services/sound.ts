import { useSettings } from './settings'

/** When it starts and how long it lasts, in seconds; its pitch in Hz, and the pitch it slides to. */
type Note = readonly [start: number, length: number, from: number, to?: number]

interface Tune {
  readonly wave: OscillatorType
  readonly loudness: number
  readonly notes: readonly Note[]
}

const tune = (wave: OscillatorType, loudness: number, ...notes: Note[]): Tune => ({
  wave,
  loudness,
  notes,
})

/** Pitches played one after another, the last of them held. */
const phrase = (gap: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => [
    index * gap,
    index === pitches.length - 1 ? 4 * gap : 1.4 * gap,
    pitch,
  ])

const TUNES = {
  roll: tune(
    'square',
    0.08,
    [0, 0.03, 310],
    [0.09, 0.03, 420],
    [0.2, 0.03, 280],
    [0.33, 0.04, 370],
  ),
  hit: tune('sine', 0.6, [0, 0.09, 520, 190]),
  net: tune('triangle', 0.5, [0, 0.2, 150, 60]),
  point: tune('triangle', 0.3, ...phrase(0.07, 523, 659)),
  game: tune('triangle', 0.35, ...phrase(0.09, 523, 659, 784)),
  twenty: tune('triangle', 0.35, ...phrase(0.055, 784, 988, 1175, 1568, 1976)),
  crack: tune('sawtooth', 0.3, [0, 0.06, 1400, 200], [0.07, 0.05, 900, 150], [0.14, 0.35, 220, 45]),
  tension: tune(
    'sine',
    0.7,
    [0, 0.14, 110, 70],
    [0.2, 0.2, 98, 60],
    [0.7, 0.14, 110, 70],
    [0.9, 0.2, 98, 60],
  ),
  place: tune('triangle', 0.35, [0, 0.06, 440, 330]),
  bucket: tune('sine', 0.5, [0, 0.12, 300, 120], [0.12, 0.14, 160, 420]),
  refuse: tune('square', 0.08, [0, 0.08, 180], [0.1, 0.12, 140]),
  block: tune('triangle', 0.35, [0, 0.12, 880, 990]),
  hurt: tune('sawtooth', 0.2, [0, 0.2, 200, 70]),
  perfect: tune('triangle', 0.35, ...phrase(0.08, 659, 784, 988, 1319)),
  reward: tune('sine', 0.4, ...phrase(0.07, 698, 1047)),
  defeat: tune('triangle', 0.4, ...phrase(0.2, 392, 349, 311, 262)),
  victory: tune('triangle', 0.4, ...phrase(0.12, 523, 659, 784, 1047)),
  fanfare: tune(
    'square',
    0.13,
    ...phrase(0.13, 523, 523, 659, 784, 659, 784, 1047),
    [0.78, 0.55, 659],
    [0.78, 0.55, 784],
  ),
}

export type Sound = keyof typeof TUNES

let audio: AudioContext | undefined

export function playSound(sound: Sound): void {
  const { volume, muted } = useSettings().current
  if (muted || volume === 0) return
  audio ??= new AudioContext()
  const { wave, loudness, notes } = TUNES[sound]
  for (const [start, length, from, to = from] of notes) {
    const at = audio.currentTime + start
    const tone = new OscillatorNode(audio, { type: wave })
    const fade = new GainNode(audio)
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length)
    fade.gain
      .setValueAtTime(loudness * (volume / 100) ** 2, at)
      .exponentialRampToValueAtTime(1e-4, at + length)
    tone.connect(fade).connect(audio.destination)
    tone.start(at)
    tone.stop(at + length)
  }
}

/** A crowd's roar: a swell of noise that is louder and longer as `size` goes from 0 to 1. */
export function playApplause(size: number): void {
  const { volume, muted } = useSettings().current
  if (muted || volume === 0) return
  audio ??= new AudioContext()
  const { sampleRate, currentTime: at } = audio
  const length = 0.6 + 1.8 * size
  const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate })
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  )
  const noise = new AudioBufferSourceNode(audio, { buffer })
  const voices = new BiquadFilterNode(audio, { type: 'bandpass', frequency: 1100, Q: 0.7 })
  const swell = new GainNode(audio)
  swell.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime((0.1 + 0.3 * size) * (volume / 100) ** 2, at + 0.15)
    .linearRampToValueAtTime(0, at + length)
  noise.connect(voices).connect(swell).connect(audio.destination)
  noise.start(at)
}
